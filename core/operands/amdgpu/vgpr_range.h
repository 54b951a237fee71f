#pragma once

#include <cstdint>

#include "core/model/instruction.h"

/// A `vgpr_range` operand has as many registers as the text says, which the bits do not. Rules check the
/// count against the other operands, and supply it to a decoded instruction.
namespace isax::amdgpu {

/// Holds one more than the count, so that zero means that nothing has stated it.
inline constexpr unsigned kCountPart = 1;

/// Where bound and not zero, the registers are a list, and this many dwords after the instruction hold it.
inline constexpr unsigned kListWordsPart = 3;
inline constexpr unsigned kFirstListPart = 4;

/// An operand with fields for a list, and none to count its dwords, is always a list.
inline bool isListed(const Instruction& instruction, const Operand& operand) {
    return operand.has(kListWordsPart) ? instruction.get(operand, kListWordsPart) != 0
                                       : operand.has(kFirstListPart);
}

inline unsigned countOf(const Instruction& instruction, const Operand& operand, unsigned unstated) {
    const uint32_t stored = instruction.get(operand, kCountPart);
    return stored == 0 ? unstated : stored - 1;
}

inline void putCount(Instruction& instruction, const Operand& operand, unsigned count) {
    instruction.put(operand, kCountPart, count + 1);
}

}  // namespace isax::amdgpu
