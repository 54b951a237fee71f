#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/model/spans.h"

namespace isax {

inline constexpr unsigned kMaxInstructionBytes = 20;

constexpr uint32_t lowMask(unsigned width) {
    return width >= 32 ? ~0U : (1U << width) - 1;
}

constexpr int64_t signExtend(uint64_t value, unsigned width) {
    return static_cast<int64_t>(value << (64 - width)) >> (64 - width);
}

/// One instruction, numbered as its manual does: a second dword is bits 63:32, and the first halfword of a
/// 32-bit Thumb instruction is bits 31:16.
struct Bits {
    std::array<uint32_t, kMaxInstructionBytes / 4> words{};

    [[nodiscard]] bool test(unsigned bit) const { return ((words[bit / 32] >> (bit % 32)) & 1U) != 0; }
    void flip(unsigned bit) { words[bit / 32] ^= 1U << (bit % 32); }

    /// Bits 63:0, which hold every fixed bit of every form.
    [[nodiscard]] uint64_t head() const { return words[0] | (uint64_t{words[1]} << 32); }
    static Bits fromHead(uint64_t head) {
        return {{static_cast<uint32_t>(head), static_cast<uint32_t>(head >> 32)}};
    }

    /// Sets the bits of 63:0 that are set in `head`.
    void merge(uint64_t head) {
        words[0] |= static_cast<uint32_t>(head);
        words[1] |= static_cast<uint32_t>(head >> 32);
    }

    /// The concatenation of `spans`, most significant first.
    [[nodiscard]] uint32_t read(std::span<const BitSpan> spans) const {
        uint64_t value = 0;
        for (const BitSpan span : spans) {
            value =
                (value << span.width()) | ((words[span.low / 32] >> (span.low % 32)) & lowMask(span.width()));
        }
        return static_cast<uint32_t>(value);
    }

    void write(std::span<const BitSpan> spans, uint64_t value) {
        for (size_t index = spans.size(); index-- > 0;) {
            const BitSpan span = spans[index];
            const uint32_t mask = lowMask(span.width()) << (span.low % 32);
            uint32_t& word = words[span.low / 32];
            word = (word & ~mask) | (static_cast<uint32_t>(value << (span.low % 32)) & mask);
            value >>= span.width();
        }
    }

    bool operator==(const Bits&) const = default;
};

}  // namespace isax
