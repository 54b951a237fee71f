#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <cstring>
#include <span>
#include <stdexcept>
#include <string_view>

namespace isax {

using Bytes = std::span<const uint8_t>;

/// Why a container cannot be read. It does not leave core/binary.
struct BadContainer : std::runtime_error {
    using std::runtime_error::runtime_error;
};

inline std::string_view asText(Bytes bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline void requireWithin(uint64_t total, uint64_t offset, uint64_t size, std::string_view what) {
    if (offset <= total && size <= total - offset) return;
    throw BadContainer(
        fmt::format("truncated or corrupt: {} needs {} bytes at offset {}, but the data ends at {}", what,
                    size, offset, total));
}

inline Bytes slice(Bytes bytes, uint64_t offset, uint64_t size, std::string_view what) {
    requireWithin(bytes.size(), offset, size, what);
    return bytes.subspan(offset, size);
}

/// The formats that we read are little-endian, as our hosts are.
template <typename Value>
Value readAt(Bytes bytes, uint64_t offset, std::string_view what) {
    Value value;
    std::memcpy(&value, slice(bytes, offset, sizeof value, what).data(), sizeof value);
    return value;
}

}  // namespace isax
