#include "core/export/decode_rows.h"

#include <algorithm>
#include <map>
#include <set>

namespace isax {
namespace {

using Patterns = std::vector<BitPattern>;

/// One order that agrees with every leaf of the decision tree, and otherwise with the definitions.
std::vector<const Form*> formsInDecodeOrder(const IsaTables& tables) {
    std::vector<std::set<uint32_t>> before(tables.forms.size());
    for (const DecodeNode& node : tables.decodeTree) {
        if (node.branches != 0) continue;
        for (uint32_t at = node.first + 1; at < node.first + uint32_t{node.shiftOrCount}; ++at)
            before[tables.decodeOrder[at]].insert(tables.decodeOrder[at - 1]);
    }
    std::vector<const Form*> order;
    std::vector<bool> placed(tables.forms.size());
    const auto place = [&](const auto& self, uint32_t index) -> void {
        if (placed[index] || tables.forms[index].alias) return;
        placed[index] = true;
        for (const uint32_t earlier : before[index]) self(self, earlier);
        order.push_back(&tables.forms[index]);
    };
    for (uint32_t index = 0; index < tables.forms.size(); ++index) place(place, index);
    return order;
}

uint64_t placed(const Field& field, uint64_t value) {
    Bits bits;
    bits.write(field.bits, value);
    return bits.head();
}

/// The values of the bits of `mask` that pass `test`, joined into few patterns.
template <typename Test>
Patterns patternsWhere(uint64_t mask, Test test) {
    std::set<BitPattern> patterns;
    uint64_t value = 0;
    do {
        if (test(Bits::fromHead(value))) patterns.insert({mask, value});
        value = (value - mask) & mask;
    } while (value != 0);
    for (uint64_t rest = mask; rest != 0; rest &= rest - 1) {
        const uint64_t bit = rest & ~(rest - 1);
        std::set<BitPattern> joined;
        for (const BitPattern& pattern : patterns) {
            const bool paired = patterns.contains({pattern.mask, pattern.match ^ bit});
            joined.insert(paired ? BitPattern{pattern.mask & ~bit, pattern.match & ~bit} : pattern);
        }
        patterns = std::move(joined);
    }
    return {patterns.begin(), patterns.end()};
}

/// Values that an operand never has, and copies that differ from their original.
Patterns foreignValues(const Isa& isa, const Layout& layout) {
    constexpr unsigned kWidestEnumerated = 12;
    Patterns foreign;
    for (const Operand& operand : layout.operands) {
        const Field& field = layout.fields[operand.parts[0]];
        if (field.bits.empty() || field.width > kWidestEnumerated) continue;
        std::ranges::copy(patternsWhere(placed(field, ~uint64_t{0}),
                                        [&](const Bits& bits) {
                                            return !isa.kindOf(operand).admits(bits.read(field.bits));
                                        }),
                          std::back_inserter(foreign));
        for (unsigned bit = 0; operand.copy != kNoField && bit < field.width; ++bit) {
            const uint64_t original = placed(field, 1U << bit);
            const uint64_t copy = placed(layout.fields[operand.copy], 1U << bit);
            foreign.insert(foreign.end(), {{original | copy, original}, {original | copy, copy}});
        }
    }
    return foreign;
}

/// An operand asks for a trailing field by reading it when it is printed, so each of its values is tried.
std::map<uint8_t, Patterns> longerSizes(const Isa& isa, const Form& form) {
    const BoundLayout& bound = isa.bound(form);
    const Layout& layout = bound.layout;
    const auto trails = [&](FieldIndex field) {
        return std::ranges::contains(bound.packing.trailingFields(), field);
    };
    std::map<uint8_t, Patterns> bySize;
    for (const Operand& operand : layout.operands) {
        if (std::ranges::none_of(operand.parts, trails)) continue;
        uint64_t mask = 0;
        for (const FieldIndex part : operand.parts)
            mask |= trails(part) ? 0 : placed(layout.fields[part], ~uint64_t{0});
        uint8_t longest = layout.size;
        const auto sizeOf = [&](const Bits& bits) {
            Instruction instruction{.form = &form, .layout = &layout};
            bound.packing.unpack(bits, instruction);
            const Context context;
            TextBuffer text;
            Findings findings(false);
            Printer printer(isa, instruction, context, Notation::Native, text, findings);
            isa.kindOf(operand).print(printer, operand);
            const uint8_t size = bound.packing.sizeWith(layout, printer.fieldsRead());
            longest = std::max(longest, size);
            return size;
        };
        auto size = layout.size;
        do {
            size += 4;
            for (const BitPattern& pattern :
                 patternsWhere(mask, [&](const Bits& bits) { return sizeOf(bits) == size; }))
                bySize[size].push_back(pattern);
        } while (size < longest);
    }
    return bySize;
}

/// A row has one long size, so a form with several takes a row for each, which leaves the longer to the next.
void addRows(const DecodeRow& plain, const std::map<uint8_t, Patterns>& longer,
             std::vector<DecodeRow>& rows) {
    if (longer.empty()) rows.push_back(plain);
    for (auto at = longer.begin(); at != longer.end(); ++at) {
        DecodeRow& row = rows.emplace_back(plain);
        row.longSize = at->first;
        if (std::ranges::contains(at->second, BitPattern{})) {
            row.size = row.longSize;
        } else {
            row.longIf = at->second;
        }
        for (auto later = std::next(at); later != longer.end(); ++later)
            row.unless.insert(row.unless.end(), later->second.begin(), later->second.end());
    }
}

}  // namespace

std::vector<DecodeRow> decodeRows(const Isa& isa) {
    const std::vector<const Form*> forms = formsInDecodeOrder(isa.tables());
    std::map<uint32_t, std::pair<Patterns, std::map<uint8_t, Patterns>>> ofLayout;
    std::vector<DecodeRow> rows;
    for (auto at = forms.begin(); at != forms.end(); ++at) {
        const Form& form = **at;
        const Layout& layout = isa.layoutOf(form);
        const auto [known, fresh] = ofLayout.try_emplace(form.layout);
        if (fresh) known->second = {foreignValues(isa, layout), longerSizes(isa, form)};
        DecodeRow row{
            .form = &form, .size = layout.size, .unless = known->second.first, .longSize = layout.size};
        // Only values that lead to another form matter: a row recognises, and does not validate.
        const BitPattern fixed{form.mask, form.match};
        std::erase_if(row.unless, [&](const BitPattern& foreign) {
            return !foreign.agreesWith(fixed) || std::none_of(at + 1, forms.end(), [&](const Form* later) {
                const BitPattern theirs{later->mask, later->match};
                return theirs.agreesWith(fixed) && theirs.agreesWith(foreign) &&
                       (isa.layoutOf(*later).size == 2) == (layout.size == 2);
            });
        });
        addRows(row, known->second.second, rows);
    }
    return rows;
}

}  // namespace isax
