#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/model/form.h"

namespace isax {

/// How far bytes can be trusted, from best to worst.
enum class Status : uint8_t {
    Valid,          ///< The text assembles to the same bytes.
    Noncanonical,   ///< It does not: ignored bits are set, or the assembler chooses another encoding.
    Unpredictable,  ///< The architecture does not say what it does.
    Invalid,
};

constexpr std::string_view nameOf(Status status) {
    constexpr std::array<std::string_view, 4> kNames{"valid", "noncanonical", "unpredictable", "invalid"};
    return kNames[static_cast<size_t>(status)];
}

/// A form with a value in each operand field: what lies between text and bits.
struct Instruction {
    const Form* form = nullptr;
    const Layout* layout = nullptr;
    std::array<uint32_t, kMaxFields> values{};
    uint8_t size = 0;  ///< In bytes, with any trailing literal.

    [[nodiscard]] uint32_t get(const Operand& operand, unsigned part = 0) const {
        return values[operand.parts[part]];
    }
    void clearValues() {
        // A copy compiles to a few vector moves, where a fill becomes a slow string instruction.
        static std::array<uint32_t, kMaxFields> zeros{};
        values = zeros;
    }
    /// Unchecked. Does nothing if the operand lacks the part.
    void put(const Operand& operand, unsigned part, uint32_t value) {
        if (operand.has(part)) values[operand.parts[part]] = value;
    }
    [[nodiscard]] unsigned widthOf(const Operand& operand, unsigned part = 0) const {
        return layout->fields[operand.parts[part]].width;
    }
};

/// Where the mnemonic and each operand stand in a line. An operand with no text has an empty span.
struct OperandSpans {
    TextSpan mnemonic;
    std::array<TextSpan, kMaxOperands> operands{};
};

}  // namespace isax
