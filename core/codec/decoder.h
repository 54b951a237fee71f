#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "core/codec/assembler.h"
#include "core/model/context.h"

namespace isax {

/// Reuse one across a loop: decode() overwrites all of it and allocates only for a reason.
struct Decoded {
    /// Its form is null if no instruction has these fixed bits. Its size is the bytes consumed, never zero.
    Instruction instruction;
    Bits bits;
    Status status = Status::Invalid;
    std::string reason;  ///< Which bits and why, unless valid.
    TextBuffer text;     ///< Empty if invalid.
    Context next;
};

/// Decodes the instruction at the start of `bytes`, which must not be empty. Any bytes give a result.
void decode(const Isa& isa, std::span<const uint8_t> bytes, const Context& context, Decoded& decoded);

/// The format that `size` bytes of `bits` belong to, even with an opcode that it lacks; null if none.
const FormatMark* formatOf(const Isa& isa, const Bits& bits, unsigned size);

/// An assembled instruction as the decoder would show it: no alias, and widths that only the text stated
/// kept.
void readBack(const Isa& isa, const Assembled& assembled, const Context& context, Decoded& decoded);

}  // namespace isax
