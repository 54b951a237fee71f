#include "core/operands/arm/syntax.h"

#include <array>

namespace isax::arm {
namespace {

constexpr std::array<std::string_view, 16> kConditions{"eq", "ne", "hs", "lo", "mi", "pl", "vs", "vc",
                                                       "hi", "ls", "ge", "lt", "gt", "le", "al", "nv"};

}  // namespace

std::optional<uint8_t> conditionCode(std::string_view name) {
    if (name.size() != 2) return std::nullopt;
    if (name == "cs") name = "hs";
    if (name == "cc") name = "lo";
    for (uint8_t code = 0; code <= kAlways; ++code) {
        if (kConditions[code] == name) return code;
    }
    return std::nullopt;
}

std::string_view conditionName(uint8_t code) {
    return kConditions[code % kConditions.size()];
}

bool startConstant(Parser& parser, const Operand& operand) {
    return parser.take('#') || parser.take('$') || parser.atExpression() || parser.failExpecting(operand);
}

std::optional<int64_t> takeConstant(Parser& parser, const Operand& operand) {
    if (!startConstant(parser, operand)) return std::nullopt;
    return parser.expression();
}

std::optional<int64_t> takeEarlyConstant(Parser& parser, const Operand& operand) {
    if (!startConstant(parser, operand)) return std::nullopt;
    const uint32_t start = parser.position();
    const std::optional<Value> value = parser.symbolic();
    if (!value) return std::nullopt;
    if (value->absolute() && !value->late) return value->number;
    parser.moveTo(start);
    parser.failExpecting(operand);
    return std::nullopt;
}

std::string oneOf(std::span<const std::string> choices) {
    std::string text;
    for (size_t index = 0; index < choices.size(); ++index) {
        if (index > 0) text += index + 1 == choices.size() ? " or " : ", ";
        text += choices[index];
    }
    return text;
}

}  // namespace isax::arm
