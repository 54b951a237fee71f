#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/model/spans.h"

namespace isax {

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

/// For folded text, which has no capitals.
inline bool isWordChar(char c) {
    static constexpr auto kTable = [] {
        std::array<bool, 256> table{};
        for (char each = '0'; each <= 'z'; ++each) table[each] = each >= 'a' || isDigit(each) || each == '_';
        return table;
    }();
    return kTable[static_cast<uint8_t>(c)];
}

/// For the few characters of a token, which a loop compares sooner than a call to memcmp.
constexpr bool startsWith(std::string_view text, std::string_view prefix) {
    if (text.size() < prefix.size()) return false;
    for (size_t at = 0; at < prefix.size(); ++at) {
        if (text[at] != prefix[at]) return false;
    }
    return true;
}

constexpr bool sameWord(std::string_view first, std::string_view second) {
    return first.size() == second.size() && startsWith(first, second);
}

/// Lower-cases `text` and turns tabs, and the spaces and dashes that come from a PDF, into plain ones.
/// Every byte keeps its offset, so a span means the same in both.
void foldInto(std::string& folded, std::string_view text);
std::string fold(std::string_view text);

/// A cursor over one folded statement. Reading a token skips the spaces before it.
class Scanner {
public:
    Scanner(std::string_view original, const std::string& folded)
        : original_(original), folded_(folded.c_str()), size_(static_cast<uint32_t>(folded.size())) {}

    [[nodiscard]] uint32_t position() const { return position_; }
    void moveTo(uint32_t position) { position_ = position; }
    void skip(size_t count) { position_ += static_cast<uint32_t>(count); }

    /// Moves to the next token and returns its position.
    uint32_t tokenStart() {
        while (folded_[position_] == ' ') ++position_;
        return position_;
    }
    bool atEnd() { return tokenStart() == size_; }
    /// The next token's first character; NUL at the end.
    char peek() { return folded_[tokenStart()]; }
    /// The folded text from the cursor on, spaces included. A NUL follows it.
    [[nodiscard]] std::string_view rest() const { return {folded_ + position_, size_ - position_}; }

    bool take(char mark) {
        if (peek() != mark) return false;
        ++position_;
        return true;
    }

    /// The next run of letters, digits and underscores; may be empty.
    std::string_view peekWord() {
        uint32_t end = tokenStart();
        while (isWordChar(folded_[end])) ++end;
        return {folded_ + position_, end - position_};
    }
    std::string_view takeWord() {
        const std::string_view word = peekWord();
        skip(word.size());
        return word;
    }
    /// Takes the next word only if it is `word`, given in lower case.
    bool takeWord(std::string_view word) {
        if (!sameWord(peekWord(), word)) return false;
        skip(word.size());
        return true;
    }

    /// Takes a floating-point literal such as `1.`, `.5`, `2e3` or `0x1.8p1`; never an integer or a sign.
    std::optional<double> takeReal();

    /// From `begin` to the last token taken.
    [[nodiscard]] TextSpan spanFrom(uint32_t begin) const {
        uint32_t end = position_;
        while (end > begin && folded_[end - 1] == ' ') --end;
        return {begin, end};
    }
    /// The next word or mark, for pointing at what was not expected. Empty at the end.
    TextSpan nextToken();
    /// As the user wrote it.
    [[nodiscard]] std::string_view written(TextSpan span) const { return span.in(original_); }

private:
    std::string_view original_;
    const char* folded_;
    uint32_t size_;
    uint32_t position_ = 0;
};

}  // namespace isax
