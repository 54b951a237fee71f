#include "core/reference/placement.h"

#include <fmt/core.h>

#include <algorithm>

namespace isax {

std::string opcodeText(uint64_t opcode) {
    return fmt::format("{:#04x}", opcode);
}

std::string Placement::opcodeText() const {
    return isax::opcodeText(mark != nullptr ? own.opcode : form->match);
}

std::vector<Placement> placementsOf(const Isa& isa, std::string_view id) {
    std::vector<Placement> placements;
    const auto forms = isa.formsOf(id);
    const std::vector<FormatMark>& marks = isa.tables().formats;
    for (const Form* form : forms) {
        const Layout& layout = isa.layoutOf(*form);
        const auto isExtended = [&](const Form* base) {
            return !base->alias && isa.layoutOf(*base).size < layout.size && base->opcode == form->opcode &&
                   (form->match & base->mask) == base->match;
        };
        if (form->alias || std::ranges::any_of(forms, isExtended)) continue;
        const auto mark = std::ranges::find(marks, layout.format, &FormatMark::name);
        placements.push_back(
            {form, layout.format, mark == marks.end() ? nullptr : &*mark, isa.halfOf(*form, id)});
        if (form->second) break;  // Its opcode is the same beside any other half.
    }
    return placements;
}

}  // namespace isax
