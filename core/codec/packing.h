#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/model/bits.h"
#include "core/model/instruction.h"
#include "core/model/target.h"

namespace isax {

/// Moves one layout's field values into bits and back: the only code that knows where operands lie.
class Packing {
public:
    Packing() = default;
    explicit Packing(const Layout& layout);

    /// The operand fields and resting values, without the form's fixed bits.
    [[nodiscard]] Bits pack(const Instruction& instruction) const {
        Bits bits = rest_;
        for (const Move& move : moves_) {
            bits.words[move.word] |= ((instruction.values[move.field] >> move.valueShift) & move.mask)
                                     << move.shift;
        }
        return bits;
    }

    /// The instruction's values must be zero beforehand.
    void unpack(const Bits& bits, Instruction& instruction) const {
        const auto split = moves_.begin() + static_cast<ptrdiff_t>(lowestPieces_);
        for (const Move& move : std::span(moves_.begin(), split))
            instruction.values[move.field] = (bits.words[move.word] >> move.shift) & move.mask;
        for (const Move& move : std::span(split, moves_.end()))
            instruction.values[move.field] |= ((bits.words[move.word] >> move.shift) & move.mask)
                                              << move.valueShift;
    }

    /// Whether every ignored and should-be bit has its resting value.
    [[nodiscard]] bool atRest(const Bits& bits) const {
        uint32_t stray = 0;
        for (size_t word = 0; word < bits.words.size(); ++word) {
            stray |= (bits.words[word] ^ rest_.words[word]) & restMask_.words[word];
        }
        return stray == 0;
    }

    /// The bits of 63:0 that operands hold.
    [[nodiscard]] uint64_t operandMask() const { return operandMask_; }

    [[nodiscard]] std::span<const FieldIndex> trailingFields() const { return trailingFields_; }

    /// The size in bytes, given a bit for each field in use.
    [[nodiscard]] uint8_t sizeWith(const Layout& layout, uint32_t fieldsInUse) const {
        return (fieldsInUse & trailingMask_) == 0 ? layout.size : trailingSize(layout, fieldsInUse);
    }

private:
    struct Move {
        uint32_t mask;
        FieldIndex field;
        uint8_t word;
        uint8_t shift;
        uint8_t valueShift;
    };

    [[nodiscard]] static uint8_t trailingSize(const Layout& layout, uint32_t fieldsInUse);

    std::vector<Move> moves_;
    size_t lowestPieces_ = 0;  ///< The moves start with that of each field's lowest piece.
    Bits rest_;
    Bits restMask_;
    uint64_t operandMask_ = 0;
    std::vector<FieldIndex> trailingFields_;
    uint32_t trailingMask_ = 0;
};

/// An instruction in memory order.
struct Code {
    std::array<uint8_t, kMaxInstructionBytes> storage{};
    uint8_t size = 0;

    [[nodiscard]] std::span<const uint8_t> bytes() const { return {storage.data(), size}; }
};

Code toCode(const Dialect& dialect, const Bits& bits, unsigned size);

/// The least size of the instruction that starts `bytes`: one unit, or two halfwords if the first says so.
unsigned leastSize(const Dialect& dialect, std::span<const uint8_t> bytes);

/// Reads the instruction that starts `bytes`, with what follows it; missing bytes are zero.
Bits toBits(const Dialect& dialect, std::span<const uint8_t> bytes);

}  // namespace isax
