#include "core/rules/rules.h"

#include <array>

#include "core/rules/arm/factories.h"

namespace isax {

const Operand& arm::operandNamed(const Layout& layout, const Setting& name) {
    const Operand* operand = layout.findOperand(name.text());
    if (operand == nullptr) name.reject("a form with this rule has no operand " + name.text());
    return *operand;
}

std::span<const RuleEntry> armRules() {
    static constexpr std::array kRules{
        RuleEntry{"distinct_registers", arm::makeDistinctRegisters},
        RuleEntry{"last_in_block", arm::makeLastInBlock},
        RuleEntry{"sets_flags_outside", arm::makeSetsFlagsOutside},
        RuleEntry{"outside_block", arm::makeOutsideBlock},
        RuleEntry{"size_in_shift", arm::makeSizeInShift},
    };
    return kRules;
}

}  // namespace isax
