#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <string_view>
#include <vector>

#include "core/codec/trace.h"

namespace isax {

/// What `bits` are in the place of `original`. If they need a trailing word that it lacks, that is zero.
Trace withBits(const Trace& original, const Bits& bits);

Bits withBitFlipped(const Trace& original, unsigned bit);

/// One value that a field can take.
struct FieldChoice {
    uint32_t value = 0;
    std::string meaning;  ///< "v1", or for an opcode its mnemonic.
    std::string text;     ///< The whole instruction with this value.
    Bits bits;
};

/// The values of `link` that make an instruction. A field too wide to list gives the value that it has.
std::vector<FieldChoice> fieldChoices(const Trace& original, const Link& link);

/// The choice for a number in decimal, `0x` or `0b` notation. The error says why it cannot be.
std::expected<FieldChoice, std::string> fieldChoice(const Trace& original, const Link& link,
                                                    std::string_view number);

}  // namespace isax
