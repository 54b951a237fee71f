#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/codec/parser.h"

namespace isax::arm {

inline constexpr uint8_t kAlways = 14;
/// What pc reads as, from the instruction's address.
inline constexpr int64_t kPipeline = 4;

/// The code of `eq`, `hs`, `cs` and the like.
std::optional<uint8_t> conditionCode(std::string_view name);
std::string_view conditionName(uint8_t code);

/// The letters and digits at the cursor. Unlike peekWord() it does not look past a space.
inline std::string_view peekSuffix(const Parser& parser) {
    const char* const begin = parser.rest().data();
    const char* end = begin;
    while (isWordChar(*end)) ++end;
    return {begin, end};
}

/// Takes the `#` or `$` that may stand before a constant. Fails if no constant follows.
bool startConstant(Parser& parser, const Operand& operand);
/// A constant expression, with or without its `#`.
std::optional<int64_t> takeConstant(Parser& parser, const Operand& operand);
/// A constant that is known where it is written, so that it may choose the instruction.
std::optional<int64_t> takeEarlyConstant(Parser& parser, const Operand& operand);
/// What an object file holds for a value that is relocated by its symbol.
inline int64_t addendOf(const Value& value) {
    return value.section == Value::kExternal ? value.number : value.addend;
}

/// "a, b or c"
std::string oneOf(std::span<const std::string> choices);

}  // namespace isax::arm
