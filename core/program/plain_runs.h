#pragma once

#include <cstdint>
#include <stop_token>
#include <string_view>
#include <vector>

#include "core/codec/isa.h"

namespace isax {

/// Whole lines of nothing but instructions that name no symbol. They begin and end outside any block, so
/// their bytes are the same wherever they stand.
struct PlainRun {
    uint32_t begin = 0;  ///< Offsets in the source: of its first line, and of the line after its last.
    uint32_t end = 0;
    uint32_t lines = 0;
    std::vector<uint8_t> bytes;
};

/// Assembles a large source's plain runs ahead of the reader, on every core. Empty for a small one.
std::vector<PlainRun> assemblePlainRuns(const Isa& isa, std::string_view source, const std::stop_token& stop);

}  // namespace isax
