#pragma once

#include <string>
#include <vector>

#include "core/program/program.h"

namespace isax {

/// One architecture's lines of a buffer, assembled as a program and looked up by line. Lines count from 0.
class BufferProgram {
public:
    /// Each line of `source` ends with a line feed.
    BufferProgram(const Isa& isa, std::string source, const std::stop_token& stop);
    BufferProgram(const BufferProgram&) = delete;

    [[nodiscard]] const Program& program() const { return program_; }
    [[nodiscard]] std::span<const Placed> statementsOn(size_t line) const;
    [[nodiscard]] std::span<const Remark> remarksOn(size_t line) const;
    /// Where a statement that is typed on `line` would go.
    [[nodiscard]] Placed placeAt(size_t line) const;
    /// In its line.
    [[nodiscard]] TextSpan spanOf(const Placed& statement) const;
    /// Differs between two programs if a line with the same text has other bytes or remarks.
    [[nodiscard]] size_t outcomeOf(size_t line) const { return outcomes_[line]; }

private:
    std::string source_;
    Program program_;
    std::vector<uint32_t> lineStarts_;  ///< One more than there are lines.
    std::vector<size_t> outcomes_;
};

}  // namespace isax
