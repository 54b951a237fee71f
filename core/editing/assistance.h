#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/spans.h"

namespace isax {

class AssemblyBuffer;

struct Completion {
    std::string text;
    std::string id;      ///< For a mnemonic, the instruction, whose summary the catalog has.
    std::string detail;  ///< For anything else, what it is.
};

struct Completions {
    TextSpan span;  ///< What a completion replaces, in the line.
    std::vector<Completion> items;
};

/// The mnemonics, data types, modifiers and values that go on from the word that ends at `column`.
Completions complete(const AssemblyBuffer& buffer, size_t line, uint32_t column);

/// The operands of the instruction that is being typed.
struct SignatureHint {
    std::string text;     ///< "v_add_u32 vdst, vcc, src0, src1"
    TextSpan active;      ///< In `text`: the operand at the cursor; may be empty.
    std::string accepts;  ///< What that operand may be.
};

std::optional<SignatureHint> signatureHint(const AssemblyBuffer& buffer, size_t line, uint32_t column);

}  // namespace isax
