#pragma once

#include <cstdint>
#include <vector>

#include "core/codec/isa.h"

namespace isax {

/// Some of bits 63:0 with their values.
struct BitPattern {
    uint64_t mask = 0;
    uint64_t match = 0;

    [[nodiscard]] bool agreesWith(const BitPattern& other) const {
        return ((match ^ other.match) & mask & other.mask) == 0;
    }
    auto operator<=>(const BitPattern&) const = default;
};

/// What a decoder that knows nothing of operands needs to recognise a form and find its length.
struct DecodeRow {
    const Form* form = nullptr;
    uint8_t size = 0;
    std::vector<BitPattern> unless;  ///< Bits that the form leaves to a later row.
    uint8_t longSize = 0;            ///< The size where one of `longIf` matches.
    std::vector<BitPattern> longIf;
};

/// Every form but the aliases. The first row that matches is the form that decode() chooses for valid bits.
std::vector<DecodeRow> decodeRows(const Isa& isa);

}  // namespace isax
