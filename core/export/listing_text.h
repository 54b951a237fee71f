#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "core/codec/decoder.h"
#include "core/model/target.h"

namespace isax {

/// "text ; encoding: [0x01,0x05,0x00,0x32]", as in LLVM's tests.
std::string llvmTestLine(const Dialect& dialect, std::string_view text, std::span<const uint8_t> bytes);

/// Appends a line that assembles to exactly `bytes`: the text if it is valid, and otherwise a data directive
/// with its reading in a comment.
void appendPlainLine(std::string& out, const Dialect& dialect, const Decoded& decoded,
                     std::span<const uint8_t> bytes);

/// Appends a line with the address, the bytes, the text, and the reason if it is not valid.
void appendListingLine(std::string& out, const Dialect& dialect, uint64_t address, const Decoded& decoded,
                       std::span<const uint8_t> bytes);

}  // namespace isax
