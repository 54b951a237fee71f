#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

#include "core/model/diagnostic.h"
#include "core/model/target.h"

namespace isax {

/// Appends the bytes that one line of hex stands for. Two digits are a byte; four and eight are a
/// little-endian halfword and dword, except that where instructions are made of halfwords, eight digits are
/// two of them, the first one first. On an error nothing is appended.
tl::expected<void, Diagnostic> readHexLine(const Dialect& dialect, std::string_view line,
                                           std::vector<uint8_t>& bytes);

/// "01 05 00 32"
std::string hexBytes(std::span<const uint8_t> bytes);

}  // namespace isax
