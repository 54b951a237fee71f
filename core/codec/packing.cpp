#include "core/codec/packing.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace isax {

static_assert(std::endian::native == std::endian::little, "Words are copied to and from memory as they are.");

Packing::Packing(const Layout& layout) {
    Bits operandBits;
    for (size_t index = 0; index < layout.fields.size(); ++index) {
        const Field& field = layout.fields[index];
        if (field.use == FieldUse::Ignored || field.use == FieldUse::ShouldBe) {
            rest_.write(field.bits, field.rest);
            restMask_.write(field.bits, ~uint64_t{0});
        }
        if (field.use != FieldUse::Operand) continue;
        operandBits.write(field.bits, ~uint64_t{0});
        unsigned valueShift = field.width;
        for (const BitSpan span : field.bits) {
            valueShift -= span.width();
            moves_.push_back({lowMask(span.width()), static_cast<FieldIndex>(index),
                              static_cast<uint8_t>(span.low / 32), static_cast<uint8_t>(span.low % 32),
                              static_cast<uint8_t>(valueShift)});
        }
        if (layout.trails(index)) {
            trailingFields_.push_back(static_cast<FieldIndex>(index));
            trailingMask_ |= 1U << index;
        }
    }
    const auto isLowest = [](const Move& move) { return move.valueShift == 0; };
    lowestPieces_ = moves_.size() - std::ranges::stable_partition(moves_, isLowest).size();
    operandMask_ = operandBits.head();
}

uint8_t Packing::trailingSize(const Layout& layout, uint32_t fieldsInUse) {
    unsigned size = layout.size;
    for (size_t index = 0; index < layout.fields.size(); ++index) {
        if (((fieldsInUse >> index) & 1U) == 0) continue;
        for (const BitSpan span : layout.fields[index].bits) size = std::max(size, span.high / 8U + 1);
    }
    return static_cast<uint8_t>(size);
}

Code toCode(const Dialect& dialect, const Bits& bits, unsigned size) {
    Bits ordered = bits;
    if (dialect.unitBytes == 2 && size == 4) ordered.words[0] = std::rotl(bits.words[0], 16);
    Code code;
    std::memcpy(code.storage.data(), ordered.words.data(), kMaxInstructionBytes);
    code.size = static_cast<uint8_t>(size);
    return code;
}

unsigned leastSize(const Dialect& dialect, std::span<const uint8_t> bytes) {
    if (dialect.unitBytes != 2 || bytes.size() < 2) return dialect.unitBytes;
    return (bytes[0] | (unsigned{bytes[1]} << 8)) >= dialect.wideFrom ? 4 : 2;
}

Bits toBits(const Dialect& dialect, std::span<const uint8_t> bytes) {
    Bits bits;
    if (bytes.size() >= kMaxInstructionBytes) {
        std::memcpy(bits.words.data(), bytes.data(), kMaxInstructionBytes);
    } else {
        std::memcpy(bits.words.data(), bytes.data(), bytes.size());
    }
    if (dialect.unitBytes != 2) return bits;
    return {{leastSize(dialect, bytes) == 4 ? std::rotl(bits.words[0], 16) : bits.words[0] & lowMask(16)}};
}

}  // namespace isax
