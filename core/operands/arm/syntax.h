#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/codec/parser.h"

namespace isax::arm {

inline constexpr uint8_t kAlways = 14;

/// The code of `eq`, `hs`, `cs` and the like.
std::optional<uint8_t> conditionCode(std::string_view name);
std::string_view conditionName(uint8_t code);

/// The letters and digits at the cursor. Unlike peekWord() it does not look past a space.
std::string_view peekSuffix(const Parser& parser);

/// Takes the `#` or `$` that may stand before a constant. Fails if no constant follows.
bool startConstant(Parser& parser, const Operand& operand);
/// A constant expression, with or without its `#`.
std::optional<int64_t> takeConstant(Parser& parser, const Operand& operand);

/// "a, b or c"
std::string oneOf(std::span<const std::string> choices);

}  // namespace isax::arm
