#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/model/spans.h"
#include "core/model/target.h"

namespace isax {

/// Walks the lines of a text, whatever their ends, past a byte order mark.
class LineReader {
public:
    explicit LineReader(std::string_view text);

    /// Moves to the next line; false after the last.
    bool next();
    [[nodiscard]] std::string_view line() const { return line_; }
    /// Counts from 1.
    [[nodiscard]] uint32_t number() const { return number_; }

private:
    std::string_view rest_;
    std::string_view line_;
    /// Remembered, so that a file whose lines end in CR alone is not searched again for each.
    size_t untilNewline_ = std::string_view::npos;
    uint32_t number_ = 0;
};

/// How many bytes of spaces start `text`, counting the wide ones that come from a PDF.
size_t leadingBlanks(std::string_view text);

/// The text with its `/* */` comments turned into spaces, lines and offsets kept; nothing if it has none.
std::optional<std::string> withoutBlockComments(const Dialect& dialect, std::string_view text);

/// Walks the statements of one line, trimmed and without the comment.
class StatementReader {
public:
    StatementReader(const Dialect& dialect, std::string_view line);

    /// Moves to the next statement that is not blank; false after the last.
    bool next();
    [[nodiscard]] TextSpan span() const { return span_; }
    [[nodiscard]] std::string_view statement() const { return span_.in(line_); }
    /// From its marker to the end of the line; empty if there is none.
    [[nodiscard]] TextSpan comment() const { return {codeEnd_, static_cast<uint32_t>(line_.size())}; }

private:
    const Dialect& dialect_;
    std::string_view line_;
    uint32_t codeEnd_;
    uint32_t position_ = 0;
    TextSpan span_;
};

}  // namespace isax
