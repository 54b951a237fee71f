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

/// Appends the directive that stands for an instruction's bytes.
void appendDirective(std::string& out, const Dialect& dialect, const Bits& bits,
                     std::span<const uint8_t> bytes);

/// The bytes of the first row of `data`.
inline std::span<const uint8_t> dataRowOf(std::span<const uint8_t> data) {
    return data.first(std::min<size_t>(data.size(), 4));
}

/// Appends the directive for one row of data.
void appendDataDirective(std::string& out, std::span<const uint8_t> bytes);

/// Appends the address and the bytes that start a listing's line.
void appendColumns(std::string& out, const Dialect& dialect, uint64_t address,
                   std::span<const uint8_t> bytes);

/// The address that the instruction at `address` refers to, if it does.
std::optional<uint64_t> branchTargetOf(const Isa& isa, const Decoded& decoded, uint64_t address);

/// Appends a line that assembles to exactly `bytes`: the text if it is valid, and otherwise a data directive
/// with its reading in a comment.
void appendPlainLine(std::string& out, const Dialect& dialect, const Decoded& decoded,
                     std::span<const uint8_t> bytes);

/// Appends a line with the address, the bytes, the text, and the reason if it is not valid, or else `remark`.
void appendListingLine(std::string& out, const Dialect& dialect, uint64_t address, const Decoded& decoded,
                       std::span<const uint8_t> bytes, std::string_view remark = {});

}  // namespace isax
