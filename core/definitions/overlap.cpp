#include "core/definitions/overlap.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <map>

namespace isax {
namespace {

/// Wider fields are taken to admit anything.
constexpr unsigned kWidestEnumerated = 9;

struct Pattern {
    uint64_t mask = 0;
    uint64_t match = 0;

    [[nodiscard]] bool agreesWith(const Pattern& other) const {
        return ((match ^ other.match) & mask & other.mask) == 0;
    }
};

/// For each narrow operand of the form, the values that it admits, as patterns.
std::vector<std::vector<Pattern>> admittedValues(const Isa& isa, const Form& form) {
    const Layout& layout = isa.layoutOf(form);
    std::vector<std::vector<Pattern>> operands;
    for (const Operand& operand : layout.operands) {
        const Field& field = layout.fields[operand.parts[0]];
        if (field.bits.empty() || field.width > kWidestEnumerated) continue;
        Bits mask;
        mask.write(field.bits, ~uint64_t{0});
        std::vector<Pattern>& values = operands.emplace_back();
        for (uint32_t value = 0; value <= lowMask(field.width); ++value) {
            Bits match;
            match.write(field.bits, value);
            const Pattern pattern{mask.head(), match.head()};
            if (isa.kindOf(operand).admits(value) && pattern.agreesWith({form.mask, form.match}))
                values.push_back(pattern);
        }
    }
    return operands;
}

/// Whether one of `form`'s operands has no value that `other` could also have.
bool excludes(const Isa& isa, const Form& form, const Form& other) {
    const auto otherOperands = admittedValues(isa, other);
    const auto fitsOther = [&](const Pattern& value) {
        return value.agreesWith({other.mask, other.match}) &&
               std::ranges::all_of(otherOperands, [&](const auto& values) {
                   return std::ranges::any_of(
                       values, [&](const Pattern& theirs) { return theirs.agreesWith(value); });
               });
    };
    return std::ranges::any_of(admittedValues(isa, form),
                               [&](const auto& values) { return std::ranges::none_of(values, fitsOther); });
}

}  // namespace

std::vector<uint32_t> decodeOrder(const IsaTables& tables, std::span<const FormSource> sources) {
    // A form stands one level above the instructions that it overrides.
    std::vector<int> levels(sources.size());
    std::map<std::string_view, int> levelOfId;
    constexpr int kLongestChain = 8;
    for (int round = 0; round < kLongestChain; ++round) {
        for (size_t index = 0; index < sources.size(); ++index) {
            const std::string& own = tables.instructions[tables.forms[index].instruction].id;
            for (const std::string& id : sources[index].overrides) {
                levels[index] = std::max(levels[index], id == own ? 1 : levelOfId[id] + 1);
                if (id != own) levelOfId[own] = std::max(levelOfId[own], levels[index]);
            }
        }
    }
    std::vector<uint32_t> order;
    for (uint32_t index = 0; index < tables.forms.size(); ++index) {
        if (!tables.forms[index].alias) order.push_back(index);
    }
    std::ranges::stable_sort(order, std::greater{}, [&](uint32_t index) {
        const Form& form = tables.forms[index];
        const bool copies =
            std::ranges::any_of(tables.layouts[form.layout].operands,
                                [](const Operand& operand) { return operand.copy != kNoField; });
        return std::tuple(levels[index], std::popcount(form.mask), copies);
    });
    return order;
}

void checkOverlaps(const Isa& isa, std::span<const FormSource> sources) {
    const std::vector<Form>& forms = isa.tables().forms;
    const auto overrides = [&](size_t winner, size_t loser) {
        const std::vector<std::string>& ids = sources[winner].overrides;
        return std::ranges::contains(ids, isa.identityOf(forms[loser]).id);
    };
    for (size_t later = 0; later < forms.size(); ++later) {
        const Form& form = forms[later];
        for (size_t earlier = 0; earlier < later && !form.alias; ++earlier) {
            const Form& other = forms[earlier];
            if (!Pattern{form.mask, form.match}.agreesWith({other.mask, other.match})) continue;
            if (other.alias || other.instruction == form.instruction) continue;
            if ((isa.layoutOf(form).size == 2) != (isa.layoutOf(other).size == 2)) continue;
            if (overrides(later, earlier) || overrides(earlier, later)) continue;
            if (excludes(isa, form, other) || excludes(isa, other, form)) continue;
            const bool laterFile = sources[later].origin.file >= sources[earlier].origin.file;
            throw DefinitionError(
                sources[laterFile ? later : earlier].origin,
                fmt::format("on {}, {} and {} have the same opcode; if one is a special case of the "
                            "other, say so with overrides",
                            isa.target().name, isa.identityOf(form).id, isa.identityOf(other).id));
        }
    }
}

}  // namespace isax
