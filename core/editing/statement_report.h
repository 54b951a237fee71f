#pragma once

#include "core/editing/assembly_buffer.h"

namespace isax {

/// What one statement of a buffer is on each shown target. The statement must outlive it.
class StatementReport {
public:
    StatementReport(const Buffer& buffer, size_t line, const AssemblyBuffer::Statement& statement);

    /// Adds its bytes and problems, and keeps each target's worst verdict.
    void addTo(LineSummary& summary) const;
    [[nodiscard]] Inspection inspection() const;

private:
    [[nodiscard]] bool related(const Target& target) const;
    [[nodiscard]] std::optional<Suggestion> suggest(const std::optional<Fix>& fix) const;
    [[nodiscard]] Problem refusal() const;
    [[nodiscard]] Verdict verdictOn(const Target& target, std::vector<Problem>& problems) const;
    [[nodiscard]] TargetView refusedView(const Target& target, const Problem& problem) const;

    const Buffer& buffer_;
    size_t line_;
    TextSpan span_;
    const Isa& isa_;
    Context context_;
    Context lasting_;
    std::string_view text_;
    bool expanded_;  ///< It has a register alias, so places in `text_` are not places in the line.
    std::expected<Assembled, Refusal> result_;
};

}  // namespace isax
