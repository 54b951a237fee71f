#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/program/program.h"

namespace isax {

/// A place in a section that stays right while the gaps before it change size.
struct Location {
    int32_t section = 0;
    uint32_t settledBytes = 0;
    uint32_t gapsBefore = 0;
};

/// Bytes that cannot be settled when they are read: they depend on a label, or on where they end up.
struct Gap {
    enum class Kind : uint8_t { Instruction, Data, PoolWord, Alignment };

    Kind kind = Kind::Instruction;
    Placed statement;           ///< Its size and address are the gap's.
    uint32_t settledBytes = 0;  ///< Of its section, before it.
    uint8_t leastSize = 0;      ///< An instruction's form never gets shorter from one round to the next.
    bool listed = false;        ///< It has a place among the statements.
    uint32_t boundary = 1;      ///< An alignment's, in bytes.
    uint32_t mostPadding = 0;
    std::vector<uint8_t> bytes;  ///< For an alignment, the pattern to fill with; empty for no-ops.
    std::string expression;      ///< A pool word's.
};

struct Section {
    std::string name;
    bool isCode = false;
    uint32_t alignment = 1;
    std::vector<uint8_t> bytes;  ///< The settled ones alone, until the layout is final.
    std::vector<Gap> gaps;

    [[nodiscard]] uint32_t addressOf(const Location& location) const {
        if (location.gapsBefore == 0) return location.settledBytes;
        const Gap& last = gaps[location.gapsBefore - 1];
        return last.statement.address + last.statement.size + (location.settledBytes - last.settledBytes);
    }
};

}  // namespace isax
