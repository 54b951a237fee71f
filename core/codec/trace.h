#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/codec/assembler.h"
#include "core/codec/decoder.h"

namespace isax {

/// Ties one field to the operand that set it and the bits that hold it.
struct Link {
    std::string name;
    FieldUse use = FieldUse::Operand;
    std::vector<BitSpan> bits;  ///< Most significant piece first.
    uint32_t value = 0;
    std::optional<size_t> operand;  ///< Indexes Trace::operands.
    std::string meaning;            ///< What the value stands for: "v1", "row_shr:1"; may be empty.
    std::string doc;
};

/// An operand as written, tied or implicit.
struct TracedOperand {
    std::string name;  ///< The same operand has the same name on every target.
    std::string role;
    std::string className;
    Access access = Access::Read;
    bool modifier = false;
    std::string value;    ///< Its text, even where the instruction's text leaves it out.
    TextSpan text;        ///< In Trace::text; empty if it is not printed.
    TextSpan source;      ///< In the statement that was assembled; empty if left out, or decoded.
    std::string tiedTo;   ///< The operand whose register it shares.
    std::string accepts;  ///< "v0 to v255"
    std::string doc;
};

/// All that is known about one instruction's bits. Every bit belongs to exactly one link.
struct Trace {
    const Isa* isa = nullptr;
    Instruction instruction;  ///< Its form is null where no instruction has the bits.
    Context context;
    Context next;
    Bits bits;
    std::vector<uint8_t> bytes;
    std::string id;
    std::string text;  ///< As LLVM prints it; empty if invalid.
    TextSpan mnemonic;
    TextSpan sourceMnemonic;
    Status status = Status::Valid;
    std::string reason;
    std::string
        unresolved;  ///< An operand that needs a linker, as it was written. Its bits are a placeholder.
    std::vector<std::string> notes;
    std::vector<Link> links;  ///< Word by word, each from its highest bit down.
    std::vector<TracedOperand> operands;
    std::vector<std::string> reads;  ///< Registers that no field names, in lower case.
    std::vector<std::string> writes;
    std::optional<bool> tailPredicable;

    [[nodiscard]] const Link* atBit(unsigned bit) const;
};

/// `context` is the one that the instruction was assembled in. With its `statement`, an unresolved operand is
/// shown by name and not as its placeholder.
Trace trace(const Isa& isa, const Assembled& assembled, const Context& context = {},
            std::string_view statement = {});

/// Decodes and traces the instruction at the start of `bytes`, which must not be empty.
Trace trace(const Isa& isa, std::span<const uint8_t> bytes, const Context& context = {});

}  // namespace isax
