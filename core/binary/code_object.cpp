#include "core/binary/code_object.h"

#include <fmt/format.h>

#include <algorithm>

namespace isax {

const CodeSymbol* CodeSection::symbolBefore(uint64_t at) const {
    const auto after = std::ranges::upper_bound(symbols, at, {}, &CodeSymbol::address);
    return after == symbols.begin() ? nullptr : &*std::prev(after);
}

std::optional<CodePlace> CodeObject::placeOf(uint64_t address, uint32_t preferredSection) const {
    if (preferredSection < sections.size() && sections[preferredSection].holds(address))
        return CodePlace{preferredSection, address};
    for (uint32_t index = 0; index < sections.size(); ++index) {
        if (sections[index].holds(address)) return CodePlace{index, address};
    }
    return {};
}

Destination CodeObject::destinationOf(CodePlace branch, uint64_t target) const {
    const std::vector<CodeRelocation>& relocations = sections[branch.section].relocations;
    const auto relocation =
        std::ranges::lower_bound(relocations, branch.address, {}, &CodeRelocation::address);
    if (relocation != relocations.end() && relocation->address == branch.address) {
        // The bits do not hold the target yet.
        Destination destination{.label = std::string(relocation->symbol)};
        for (uint32_t index = 0; index < sections.size() && !destination.place; ++index) {
            const auto symbol =
                std::ranges::find(sections[index].symbols, relocation->symbol, &CodeSymbol::name);
            if (symbol != sections[index].symbols.end())
                destination.place = CodePlace{index, symbol->address};
        }
        return destination;
    }
    CodePlace place{branch.section, target};
    if (!relocatable) place = placeOf(target, branch.section).value_or(place);
    const CodeSection& section = sections[place.section];
    const CodeSymbol* symbol = section.holds(target) ? section.symbolBefore(target) : nullptr;
    if (symbol == nullptr) return {place};
    if (symbol->address == target) return {place, std::string(symbol->name)};
    return {place, fmt::format("{}+{:#x}", symbol->name, target - symbol->address)};
}

}  // namespace isax
