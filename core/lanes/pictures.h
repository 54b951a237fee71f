#pragma once

#include <span>
#include <string_view>

#include "core/lanes/lanes.h"

// The parts of lanesOf(). Each gives nothing for an instruction that is not of its sort.

namespace isax::lanes {

std::optional<LanePicture> dppPicture(const Trace& trace, const LaneOptions& options);
std::optional<LanePicture> swizzlePicture(const Trace& trace, const LaneOptions& options);
std::optional<LanePicture> sdwaPicture(const Trace& trace);
std::optional<LanePicture> vectorPicture(const Trace& trace, const LaneOptions& options);

/// Null if there is none.
const TracedOperand* findOperand(const Trace& trace, std::string_view name);
/// The operand whose class is of this kind, or null.
const Operand* operandOfKind(const Trace& trace, std::string_view kind);
/// The value of an operand's field, if it has the operand.
std::optional<uint32_t> fieldOf(const Trace& trace, std::string_view name);
/// The first decimal number in the text, or zero.
unsigned numberIn(std::string_view text);
/// The tint that the operand has in the instruction's text.
Tint tintOf(const TracedOperand& operand);

}  // namespace isax::lanes
