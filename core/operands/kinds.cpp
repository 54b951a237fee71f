#include "core/operands/kinds.h"

#include <algorithm>
#include <array>

namespace isax {

std::unique_ptr<OperandKind> makeEnumKind(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeFlagKind(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeIntegerKind(const Setting& settings, SharedTables& tables);

std::span<const KindEntry> commonKinds() {
    static constexpr std::array<KindEntry, 3> kKinds{{
        {"enum", makeEnumKind},
        {"flag", makeFlagKind},
        {"integer", makeIntegerKind},
    }};
    return kKinds;
}

std::unique_ptr<OperandKind> makeKind(const Setting& operandClass, SharedTables& tables) {
    // What a class says about ports is no concern of its kind.
    const auto forPorts = [](const Setting& entry) {
        return entry.key == "same_as" || entry.key == "near" || entry.key == "caveat" ||
               entry.key == "lane_number";
    };
    if (std::ranges::any_of(operandClass.children, forPorts)) {
        Setting own = operandClass;
        std::erase_if(own.children, forPorts);
        return makeKind(own, tables);
    }
    const Setting& kind = operandClass.at("kind");
    for (const auto family : {commonKinds(), amdgpuKinds(), armKinds()}) {
        for (const KindEntry& entry : family) {
            if (entry.name == kind.text()) return entry.make(operandClass, tables);
        }
    }
    kind.reject("unknown operand kind " + kind.text());
}

}  // namespace isax
