#pragma once

#include <cstdint>

#include "core/codec/operand_kind.h"

namespace isax::amdgpu {

/// The part of a source that holds its bit of `op_sel`, where the text names that bit as `v1.l` or `v1.h`.
inline constexpr unsigned kHighPart = 7;
/// In a 32-bit encoding the top bit of a VGPR's number chooses the half instead.
inline constexpr unsigned kHighInField = 128;

/// Of a VGPR's number, or of a 9-bit source.
constexpr bool isHighInField(uint32_t value, unsigned width) {
    return value >= (1U << width) - kHighInField;
}

enum class Half : uint8_t { Unnamed, Low, High };

/// Takes `.l` or `.h`, straight after a register.
Half takeHalf(Parser& parser);

/// Whether ports state the high halves of this layout in `op_sel`, as targets without `.h` do.
bool portsThroughOpSel(const Isa& isa, const Layout& layout);

}  // namespace isax::amdgpu
