#pragma once

#include "core/editing/buffer.h"

namespace isax {

class BufferProgram;
struct Placed;

/// Lines of assembly, of any mix of architectures, each of which makes one Program. A short text is assembled
/// whole at every edit. In a long one an edited line uses the last Program's names until catchUp() has run,
/// and thousands of new lines count as blank until then.
class AssemblyBuffer final : public Buffer {
public:
    /// One statement, and what it is assembled with.
    struct Statement {
        TextSpan span;
        const Isa* isa = nullptr;
        Context context;
        std::string text;                   ///< With register aliases replaced.
        std::shared_ptr<const void> names;  ///< Keeps the context's symbols alive.

        /// For a trace, which outlives the symbols.
        [[nodiscard]] Context lastingContext() const { return {context.address, context.block}; }
    };

    explicit AssemblyBuffer(const Catalog& catalog);

    [[nodiscard]] std::vector<const Target*> homes() const override;
    [[nodiscard]] std::vector<Token> tokens(size_t index) const override;
    [[nodiscard]] Inspection inspect(size_t index, uint32_t column) const override;
    [[nodiscard]] std::expected<std::vector<Trace>, std::string> instructionsOn(size_t index) const override;
    [[nodiscard]] std::expected<Rewrite, std::string> rewrite(const Inspection& inspection,
                                                              const Trace& shown,
                                                              const Bits& bits) const override;
    [[nodiscard]] std::expected<Rewrite, std::string> replace(const Inspection& inspection,
                                                              const Trace& shown,
                                                              const Trace& changed) const override;

    [[nodiscard]] bool behind() const override { return assembledRevision_ != revision_; }
    [[nodiscard]] Job catchUp() override;

    /// The lines of a target's architecture as an up-to-date program, in which the others are blank; null if
    /// there are none.
    [[nodiscard]] std::shared_ptr<const BufferProgram> programFor(const Target& target);
    /// The statement that `column` is in or follows; nothing on a blank line.
    [[nodiscard]] std::optional<Statement> statementAt(size_t index, uint32_t column) const;
    /// The target that each architecture's lines are, or would be, written for.
    [[nodiscard]] std::vector<const Isa*> homeIsas() const;
    /// Whether a line is from a listing, with columns that are not assembly.
    [[nodiscard]] bool isListed(size_t index) const { return states_[index].listed.has_value(); }
    /// How many times a line has been assembled because of an edit.
    [[nodiscard]] size_t linesAssembled() const { return linesAssembled_; }

private:
    struct Architecture {
        std::vector<const Target*> targets;  ///< Oldest first.
        std::vector<size_t> votes;           ///< For each target, the lines that it accepts.
        size_t lines = 0;
        size_t home = 0;  ///< Indexes `targets`.
        std::shared_ptr<const BufferProgram> program;
        /// A bit for each target that detection considers. Any other is not even loaded.
        uint64_t voters = 0;

        [[nodiscard]] bool hasVote(size_t target) const { return ((voters >> target) & 1U) != 0; }
    };

    struct LineState {
        uint64_t acceptedBy = 0;            ///< A bit for each of its architecture's targets.
        size_t outcome = 0;                 ///< In the last program.
        uint32_t programLine = 0;           ///< Its line in the last program, or that of a line beside it.
        std::optional<std::string> listed;  ///< A line of a listing, with its other columns blanked.
        Block before;
        Block after;
        uint8_t architecture = 0;
        uint8_t owner = 0;     ///< The architecture whose program has it.
        bool placed = false;   ///< The last program has this very text.
        bool blank = true;     ///< Or all comment.
        bool hasCode = false;  ///< More than labels and directives.
        bool known = false;    ///< Whether the mnemonic told its architecture; if not, the line before did.
    };

    void linesReplaced(size_t first, size_t removed, size_t added) override;
    void targetsChanged() override;
    [[nodiscard]] LineSummary summarize(size_t index) const override;
    [[nodiscard]] bool hasError(size_t index) const override;

    [[nodiscard]] LineState classify(std::string_view text, const LineState& previous) const;
    /// The line as the assembler reads it.
    [[nodiscard]] std::string_view code(size_t index) const;
    /// Blanks the columns of those lines, if they are a listing.
    void readListing(size_t first, size_t count);
    void assembleLine(size_t index, const LineState& previous);
    void count(const LineState& state, int change);
    /// Whether a target changed.
    bool detect(bool keepOnTie);
    /// The architecture of a line that does not tell its own.
    [[nodiscard]] uint8_t likelyOwner(const LineState& state) const;
    [[nodiscard]] std::vector<uint8_t> owners() const;
    void adopt(const std::vector<std::shared_ptr<const BufferProgram>>& programs,
               std::span<const uint8_t> owners);
    void catchUpNow() { catchUp()(workerStop_.value_or(std::stop_token()))(); }
    /// Reads every line into another buffer, and then takes what that found.
    [[nodiscard]] Job readAfresh();
    [[nodiscard]] Statement statementIn(size_t index, TextSpan span, const Placed& place) const;
    void addRemarks(size_t index, LineSummary& summary) const;
    [[nodiscard]] const Isa& isaOf(size_t index) const;
    [[nodiscard]] std::vector<Statement> statementsOn(size_t index) const;

    std::vector<Architecture> architectures_;
    std::vector<LineState> states_;
    size_t linesAssembled_ = 0;
    bool listing_ = false;
    bool unread_ = false;  ///< Some lines wait for readAfresh().
    /// Set in the buffer that a job reads into, which puts nothing off.
    std::optional<std::stop_token> workerStop_;
    size_t revision_ = 0;
    size_t assembledRevision_ = 0;
};

}  // namespace isax
