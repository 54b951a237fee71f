#include "core/reference/opcode_map.h"

#include <algorithm>
#include <array>
#include <map>

#include "core/model/bits.h"
#include "core/reference/placement.h"

namespace isax {
namespace {

using Slot = OpcodeMap::Slot;
using Change = OpcodeMap::Change;

/// The instructions of one format, by opcode or pattern.
struct Occupants {
    const FormatMark* mark = nullptr;
    std::multimap<uint64_t, Slot> byOpcode;
};

void noteChange(Slot& slot, const Placement& now, const std::vector<Placement>& before) {
    if (before.empty()) {
        slot.change = Change::Added;
    } else if (const auto same = std::ranges::find(before, now.text(), &Placement::text);
               same == before.end()) {
        const auto inFormat = std::ranges::find(before, now.format, &Placement::format);
        slot.change = Change::Moved;
        slot.was = inFormat == before.end() ? before.front().text() : inFormat->opcodeText();
    } else if (same->own.name != slot.name) {
        slot.change = Change::Renamed;
        slot.was = same->own.name;
    }
}

std::map<std::string, Occupants> occupantsOf(const Reference& reference, const Target& target,
                                             const Target* base) {
    std::map<std::string, Occupants> formats;
    const Catalog& catalog = reference.catalog();
    for (const Entry& entry : reference.list({.targets = {target.name}})) {
        const std::string& id = entry.address.name;
        for (const Placement& placement : placementsOf(catalog.isa(target), id)) {
            Occupants& format = formats[placement.format];
            format.mark = placement.mark;
            const uint64_t key = placement.mark != nullptr ? placement.own.opcode : placement.form->match;
            const auto [first, last] = format.byOpcode.equal_range(key);
            if (std::any_of(first, last, [&](const auto& other) { return other.second.id == id; })) continue;
            Slot slot{.opcode = placement.opcodeText(),
                      .id = id,
                      .name = placement.own.name,
                      .category = entry.category,
                      .summary = entry.summary};
            if (base != nullptr) noteChange(slot, placement, placementsOf(catalog.isa(*base), id));
            format.byOpcode.emplace(key, std::move(slot));
        }
    }
    return formats;
}

/// Formats nest: the highest opcodes of a short mark are the marks of other formats.
std::string escapeAt(const Isa& isa, const FormatMark& mark, uint64_t opcode) {
    Bits known = Bits::fromHead(mark.mask);
    known.write(mark.opcodeBits, ~uint64_t{0});
    Bits word = Bits::fromHead(mark.match);
    word.write(mark.opcodeBits, opcode);
    for (const FormatMark& other : isa.tables().formats) {
        const bool narrower = other.mask != mark.mask && (other.mask & mark.mask) == mark.mask;
        if (narrower && (other.mask & ~known.head()) == 0 && (word.head() & other.mask) == other.match) {
            return other.name;
        }
    }
    return {};
}

void addEmptySlots(Occupants& format, const Isa& isa, const Occupants& before) {
    unsigned width = 0;
    for (const BitSpan span : format.mark->opcodeBits) width += span.width();
    for (uint64_t opcode = 0; opcode < (uint64_t{1} << width); ++opcode) {
        if (format.byOpcode.contains(opcode)) continue;
        Slot slot{.opcode = opcodeText(opcode), .escapesTo = escapeAt(isa, *format.mark, opcode)};
        if (const auto old = before.byOpcode.find(opcode); old != before.byOpcode.end()) {
            slot.change = Change::Vacated;
            slot.was = old->second.name;
            slot.vacatedBy = old->second.id;
        }
        format.byOpcode.emplace(opcode, std::move(slot));
    }
}

}  // namespace

std::string_view nameOf(Change change) {
    constexpr std::array<std::string_view, 5> kNames{"", "added", "moved", "renamed", "vacated"};
    return kNames[static_cast<size_t>(change)];
}

std::vector<OpcodeMap> opcodeMaps(const Reference& reference, const Target& target, const Target* base) {
    std::map<std::string, Occupants> before;
    if (base != nullptr) before = occupantsOf(reference, *base, nullptr);
    std::vector<OpcodeMap> maps;
    for (auto& [name, format] : occupantsOf(reference, target, base)) {
        OpcodeMap& map = maps.emplace_back(OpcodeMap{.format = name, .numbered = format.mark != nullptr});
        if (map.numbered) addEmptySlots(format, reference.catalog().isa(target), before[name]);
        for (auto& [opcode, slot] : format.byOpcode) map.cells.push_back(std::move(slot));
    }
    return maps;
}

Table opcodeMapTable(std::span<const OpcodeMap> maps) {
    Table table{.name = "opcode-map",
                .columns = {"format", "opcode", "use", "instruction", "name", "category", "change", "was"}};
    const auto cell = [](std::string_view text) { return text.empty() ? Cell() : Cell(std::string(text)); };
    for (const OpcodeMap& map : maps) {
        for (const Slot& slot : map.cells) {
            const std::string use = slot.isFree() ? "free" : slot.id.empty() ? slot.escapesTo : "instruction";
            table.rows.push_back({map.format, slot.opcode, use, cell(slot.id), cell(slot.name),
                                  cell(slot.category), cell(nameOf(slot.change)), cell(slot.was)});
        }
    }
    return table;
}

}  // namespace isax
