#include "core/input/hex.h"

#include <fmt/format.h>

namespace isax {

std::string hexBytes(std::span<const uint8_t> bytes) {
    return fmt::format("{:02x}", fmt::join(bytes, " "));
}

}  // namespace isax
