#pragma once

#include "core/editing/buffer.h"

namespace isax {

/// Lines of assembly, of any mix of architectures. An edit assembles the lines that it touches, and those
/// after them for as long as an IT or VPT block differs.
class AssemblyBuffer final : public Buffer {
public:
    /// One statement, and what it is assembled with.
    struct Statement {
        TextSpan span;
        const Isa* isa = nullptr;
        Context context;
    };

    explicit AssemblyBuffer(const Catalog& catalog);

    [[nodiscard]] std::vector<const Target*> homes() const override;
    [[nodiscard]] std::vector<Token> tokens(size_t index) const override;
    [[nodiscard]] Inspection inspect(size_t index, uint32_t column) const override;
    [[nodiscard]] tl::expected<std::vector<Trace>, std::string> instructionsOn(size_t index) const override;
    [[nodiscard]] tl::expected<Rewrite, std::string> rewrite(const Inspection& inspection, const Trace& shown,
                                                             const Bits& bits) const override;
    [[nodiscard]] tl::expected<Rewrite, std::string> replace(const Inspection& inspection, const Trace& shown,
                                                             const Trace& changed) const override;

    /// The statement that `column` is in or follows; nothing on a blank line.
    [[nodiscard]] std::optional<Statement> statementAt(size_t index, uint32_t column) const;
    /// The target that each architecture's lines are, or would be, written for.
    [[nodiscard]] std::vector<const Isa*> homeIsas() const;
    /// How many times a line has been assembled because of an edit.
    [[nodiscard]] size_t linesAssembled() const { return linesAssembled_; }

private:
    struct Architecture {
        std::vector<const Target*> targets;  ///< Oldest first.
        std::vector<size_t> votes;           ///< For each target, the lines that it accepts.
        size_t lines = 0;
        size_t home = 0;  ///< Indexes `targets`.
    };

    struct LineState {
        uint64_t acceptedBy = 0;  ///< A bit for each of its architecture's targets.
        Block before;
        Block after;
        uint8_t architecture = 0;
        bool hasCode = false;
        bool known = false;  ///< Whether the mnemonic told its architecture; if not, the line before did.
    };

    void linesReplaced(size_t first, size_t removed, size_t added) override;
    void targetsChanged() override { detect(false); }
    [[nodiscard]] LineSummary summarize(size_t index) const override;
    [[nodiscard]] bool hasError(size_t index) const override;

    [[nodiscard]] LineState classify(std::string_view text, const LineState& previous) const;
    void assembleLine(size_t index, const LineState& previous);
    void count(const LineState& state, int change);
    void detect(bool keepOnTie);
    [[nodiscard]] const Isa& isaOf(size_t index) const;
    [[nodiscard]] std::vector<Statement> statementsOn(size_t index) const;

    std::vector<Architecture> architectures_;
    std::vector<LineState> states_;
    size_t linesAssembled_ = 0;
};

}  // namespace isax
