#include "core/input/statements.h"

#include <algorithm>

#include "core/codec/scanner.h"

namespace isax {
namespace {

constexpr bool isBlank(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\f' || c == '\v';
}

/// The first `marker` from `from` on that is not inside a string.
size_t findUnquoted(std::string_view line, std::string_view marker, size_t from = 0) {
    size_t found = marker.size() == 1 ? line.find(marker[0], from) : line.find(marker, from);
    while (found != std::string_view::npos) {
        size_t at = line.substr(0, found).find('"', from);
        if (at == std::string_view::npos) break;
        for (++at; at < line.size() && line[at] != '"'; ++at) at += line[at] == '\\' ? 1 : 0;
        from = at + 1;
        if (from > found) found = line.find(marker, from);
    }
    return found;
}

uint32_t commentStart(const Dialect& dialect, std::string_view line) {
    size_t start = leadingBlanks(line);
    if (start == line.size() || line[start] == '#') return static_cast<uint32_t>(start);
    start = line.size();
    for (const std::string& marker : dialect.comments)
        start = std::min(start, findUnquoted(line.substr(0, start), marker));
    return static_cast<uint32_t>(start);
}

}  // namespace

size_t leadingBlanks(std::string_view text) {
    size_t count = 0;
    while (count < text.size()) {
        if (isBlank(text[count])) {
            ++count;
            continue;
        }
        if (static_cast<uint8_t>(text[count]) < 0x80) break;
        const std::string_view character =
            text.substr(count, static_cast<uint8_t>(text[count]) < 0xe0 ? 2 : 3);
        if (fold(character).find_first_not_of(' ') != std::string::npos) break;
        count += character.size();
    }
    return count;
}

std::optional<std::string> withoutBlockComments(const Dialect& dialect, std::string_view text) {
    // A star is much rarer than a slash.
    size_t star = text.find('*', 1);
    while (star != std::string_view::npos && text[star - 1] != '/') star = text.find('*', star + 1);
    if (star == std::string_view::npos) return std::nullopt;

    std::string result(text);
    size_t resume = 0;
    for (LineReader lines(text); lines.next();) {
        const size_t end = lines.line().data() - text.data() + lines.line().size();
        for (resume = std::max(resume, end - lines.line().size()); resume < end;) {
            const std::string_view rest = text.substr(resume, end - resume);
            const size_t opening = findUnquoted(rest, "/*");
            if (opening == std::string_view::npos ||
                commentStart(dialect, rest.substr(0, opening + 1)) <= opening)
                break;
            const size_t closing = text.find("*/", resume + opening + 2);
            // One that is never closed stays, to be refused: it would hide the rest of the file.
            if (closing == std::string_view::npos) return result;
            std::replace_if(
                &result[resume + opening], &result[closing + 2],
                [](char c) { return c != '\n' && c != '\r'; }, ' ');
            resume = closing + 2;
        }
    }
    return result;
}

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
            end = static_cast<uint32_t>(
                std::min<size_t>(findUnquoted(line_.substr(0, end), dialect_.separator, begin), end));
        }
        position_ = end + static_cast<uint32_t>(dialect_.separator.size());
        begin += static_cast<uint32_t>(leadingBlanks(line_.substr(begin, end - begin)));
        while (end > begin && isBlank(line_[end - 1])) --end;
        span_ = {begin, end};
        if (!span_.empty()) return true;
    }
    return false;
}

}  // namespace isax
