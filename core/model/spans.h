#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace isax {

/// A half-open range of UTF-8 bytes in one line.
struct TextSpan {
    uint32_t begin = 0;
    uint32_t end = 0;

    [[nodiscard]] bool empty() const { return begin >= end; }
    [[nodiscard]] bool contains(uint32_t offset) const { return begin <= offset && offset < end; }
    [[nodiscard]] std::string_view in(std::string_view line) const { return line.substr(begin, end - begin); }
    bool operator==(const TextSpan&) const = default;
};

/// A closed range of bits. It never crosses a 32-bit word.
struct BitSpan {
    uint8_t high = 0;
    uint8_t low = 0;

    [[nodiscard]] unsigned width() const { return high - low + 1U; }
    [[nodiscard]] bool contains(unsigned bit) const { return low <= bit && bit <= high; }
    bool operator==(const BitSpan&) const = default;
};

/// "22,15:13"
std::string bitRanges(std::span<const BitSpan> spans);
/// "bit 7", "bits 22,15:13"
std::string describe(std::span<const BitSpan> spans);

}  // namespace isax
