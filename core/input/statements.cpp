#include "core/input/statements.h"

#include <algorithm>

#include "core/codec/scanner.h"

namespace isax {
namespace {

constexpr bool isBlank(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\f' || c == '\v';
}

/// Blank in full, counting the wide spaces that only folding finds.
bool onlyWideSpaces(std::string_view text) {
    return static_cast<uint8_t>(text[0]) >= 0x80 && fold(text).find_first_not_of(' ') == std::string::npos;
}

uint32_t commentStart(const Dialect& dialect, std::string_view line) {
    size_t start = line.size();
    for (const std::string& marker : dialect.comments)
        start = std::min(start, line.substr(0, start).find(marker));
    const auto* first = std::ranges::find_if_not(line, isBlank);
    if (first != line.end() && *first == '#') start = first - line.begin();
    return static_cast<uint32_t>(start);
}

}  // namespace

LineReader::LineReader(std::string_view text) : rest_(text) {
    constexpr std::string_view kByteOrderMark = "\ufeff";
    if (rest_.starts_with(kByteOrderMark)) rest_.remove_prefix(kByteOrderMark.size());
}

bool LineReader::next() {
    if (rest_.empty()) return false;
    if (untilNewline_ == std::string_view::npos) untilNewline_ = std::min(rest_.find('\n'), rest_.size());
    line_ = rest_.substr(0, std::min(rest_.substr(0, untilNewline_).find('\r'), untilNewline_));

    const bool lastOfRun = line_.size() + 1 >= untilNewline_;
    const size_t taken = std::min(lastOfRun ? untilNewline_ + 1 : line_.size() + 1, rest_.size());
    untilNewline_ = lastOfRun ? std::string_view::npos : untilNewline_ - taken;
    rest_.remove_prefix(taken);
    ++number_;
    return true;
}

StatementReader::StatementReader(const Dialect& dialect, std::string_view line)
    : dialect_(dialect), line_(line), codeEnd_(commentStart(dialect, line)) {}

bool StatementReader::next() {
    while (position_ < codeEnd_) {
        uint32_t begin = position_;
        uint32_t end = codeEnd_;
        if (!dialect_.separator.empty()) {
            end = static_cast<uint32_t>(std::min<size_t>(line_.find(dialect_.separator, begin), end));
        }
        position_ = end + static_cast<uint32_t>(dialect_.separator.size());
        while (begin < end && isBlank(line_[begin])) ++begin;
        while (end > begin && isBlank(line_[end - 1])) --end;
        span_ = {begin, end};
        if (!span_.empty() && !onlyWideSpaces(statement())) return true;
    }
    return false;
}

}  // namespace isax
