#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace isax {

/// "01 05 00 32"
std::string hexBytes(std::span<const uint8_t> bytes);

}  // namespace isax
