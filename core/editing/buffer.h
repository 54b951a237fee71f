#pragma once

#include <algorithm>
#include <cstdint>
#include <expected>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "core/editing/annotated.h"
#include "core/editing/tokens.h"

namespace isax {

class Catalog;

/// Replaces a stretch of one line. Lines count from 0.
struct TextEdit {
    size_t line = 0;
    TextSpan span;
    std::string text;
};

/// An edit that the user may accept.
struct Suggestion {
    std::string label;
    TextEdit edit;
};

struct Problem {
    /// An error keeps a line from assembling. A note is about a target that it is not written for.
    enum class Severity : uint8_t { Error, Warning, Note };

    Severity severity = Severity::Error;
    const Target* target = nullptr;
    size_t line = 0;
    TextSpan span;  ///< In the line.
    std::string message;
    std::optional<Suggestion> fix;
    std::vector<const Target*> worksOn;
};

struct Verdict {
    Mark mark = Mark::Absent;
    std::string words;  ///< "renamed"
};

/// What an editor shows around one line.
struct LineSummary {
    std::vector<Verdict> verdicts;  ///< One for each shown target; none on a blank line.
    std::string margin;             ///< The line's other face: bytes for text, text for bytes.
    std::vector<Problem> problems;
};

/// One instruction as one target has it.
struct TargetView {
    const Target* target = nullptr;
    Verdict verdict;
    std::shared_ptr<const Annotated> instruction;  ///< Null where there is none; the notes then say why.
    bool sameBits = false;
    std::vector<std::string> notes;
    std::optional<Suggestion> offer;
};

/// The instruction at one place in a buffer, on every shown target.
struct Inspection {
    size_t line = 0;
    TextSpan span;                             ///< The statement, or the hex digits that are on this line.
    size_t offset = 0;                         ///< In a buffer of bytes, where the instruction starts.
    const Target* home = nullptr;              ///< The target that it is written for; null on a blank line.
    std::shared_ptr<const Annotated> written;  ///< On `home`; null if it was refused.
    std::optional<Problem> problem;
    std::vector<TargetView> views;
};

/// The edits that give an instruction other bits.
struct Rewrite {
    std::vector<TextEdit> edits;  ///< In the order of the text.
    std::string result;           ///< What the instruction then reads as, with any caveat.
};

/// Work for any thread. What it returns is then called on the thread that asked for it.
using Job = std::function<std::function<void()>(const std::stop_token&)>;

/// The lines of one editor and what they mean. Work for each target is done when a line is asked about.
class Buffer {
public:
    explicit Buffer(const Catalog& catalog);
    virtual ~Buffer() = default;
    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;

    [[nodiscard]] const Catalog& catalog() const { return catalog_; }
    [[nodiscard]] size_t lineCount() const { return lines_.size(); }
    [[nodiscard]] const std::string& line(size_t index) const { return lines_[index].text; }
    /// So many lines, each with a line feed.
    [[nodiscard]] std::string text(size_t first, size_t count) const;
    /// Replaces `removed` lines from `first`. A buffer starts with one empty line. False if nothing changed.
    bool replaceLines(size_t first, size_t removed, std::vector<std::string> added);

    [[nodiscard]] std::span<const Target* const> shown() const { return shown_; }
    void show(std::vector<const Target*> targets);
    /// Null while the target is detected from the text.
    [[nodiscard]] const Target* chosen() const { return chosen_; }
    void choose(const Target* target);
    /// The targets that lines are read for now: at most one of each architecture.
    [[nodiscard]] virtual std::vector<const Target*> homes() const = 0;

    /// Whether lines other than the edited ones may be out of date, as they are for a moment in a long text.
    [[nodiscard]] virtual bool behind() const { return false; }
    /// Brings them up to date, unless there is another edit first.
    [[nodiscard]] virtual Job catchUp() { return {}; }

    /// Valid until the buffer changes.
    [[nodiscard]] const LineSummary& summary(size_t index) const;
    /// Every error, and the other problems of the lines from `first` up to `last`; `limit` at most.
    [[nodiscard]] std::vector<Problem> problems(size_t first, size_t last, size_t limit) const;
    [[nodiscard]] virtual std::vector<Token> tokens(size_t index) const = 0;
    [[nodiscard]] virtual Inspection inspect(size_t index, uint32_t column) const = 0;
    /// The instructions that start on a line, each on the target that it is written for.
    [[nodiscard]] virtual std::expected<std::vector<Trace>, std::string> instructionsOn(
        size_t index) const = 0;
    /// `shown` is the trace of one of the inspection's views. The error says why no text has these bits.
    [[nodiscard]] virtual std::expected<Rewrite, std::string> rewrite(const Inspection& inspection,
                                                                      const Trace& shown,
                                                                      const Bits& bits) const = 0;
    /// The same for a whole other instruction of that target, which may have another size.
    [[nodiscard]] virtual std::expected<Rewrite, std::string> replace(const Inspection& inspection,
                                                                      const Trace& shown,
                                                                      const Trace& changed) const = 0;

protected:
    virtual void linesReplaced(size_t first, size_t removed, size_t added) = 0;
    virtual void targetsChanged() = 0;
    [[nodiscard]] virtual LineSummary summarize(size_t index) const = 0;
    [[nodiscard]] virtual bool hasError(size_t index) const = 0;

    /// For a job, which may not read the buffer.
    [[nodiscard]] std::vector<std::string> copyOfLines() const;
    void forgetSummary(size_t index) { lines_[index].summary.reset(); }
    void forgetSummaries();

private:
    struct Line {
        std::string text;
        mutable std::unique_ptr<LineSummary> summary;
    };

    const Catalog& catalog_;
    std::vector<Line> lines_;
    std::vector<const Target*> shown_;
    const Target* chosen_ = nullptr;
};

/// Makes the `removed` items from `first` into `added` items, moving the rest only if the count changes.
template <typename Item>
void resizeRange(std::vector<Item>& items, size_t first, size_t removed, size_t added) {
    const auto at = [&](size_t index) { return items.begin() + static_cast<std::ptrdiff_t>(index); };
    if (added < removed) items.erase(at(first + added), at(first + removed));
    if (added <= removed) return;
    const size_t size = items.size();
    items.resize(size + added - removed);
    std::rotate(at(first + removed), at(size), items.end());
}

}  // namespace isax
