#include "core/codec/scanner.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <utility>

namespace isax {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 13> kTypography{{
    {"\u00a0", "  "},
    {"\u2002", "   "},
    {"\u2003", "   "},
    {"\u2007", "   "},
    {"\u2009", "   "},
    {"\u200b", "   "},
    {"\u202f", "   "},
    {"\ufeff", "   "},
    {"\u2010", "  -"},
    {"\u2011", "  -"},
    {"\u2012", "  -"},
    {"\u2013", "  -"},
    {"\u2212", "  -"},
}};

void replaceTypography(std::string& text) {
    for (const auto& [fancy, plain] : kTypography) {
        for (size_t at = text.find(fancy); at != std::string::npos; at = text.find(fancy, at)) {
            text.replace(at, fancy.size(), plain);
        }
    }
}

}  // namespace

void foldInto(std::string& folded, std::string_view text) {
    static constexpr auto kFolded = [] {
        std::array<char, 256> table{};
        for (int c = 0; c < 256; ++c) table[c] = static_cast<char>(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
        table['\t'] = table['\r'] = table['\f'] = table['\v'] = ' ';
        return table;
    }();
    folded.resize(text.size());
    char* out = folded.data();
    unsigned seen = 0;
    for (const char c : text) {
        seen |= static_cast<uint8_t>(c);
        *out++ = kFolded[static_cast<uint8_t>(c)];
    }
    if (seen >= 0x80) replaceTypography(folded);
}

std::string fold(std::string_view text) {
    std::string folded;
    foldInto(folded, text);
    return folded;
}

std::optional<double> Scanner::takeReal() {
    const char* begin = folded_ + tokenStart();
    if (!isDigit(begin[0]) && (begin[0] != '.' || !isDigit(begin[1]))) return std::nullopt;

    const bool hex = begin[0] == '0' && begin[1] == 'x';
    const char* digits = hex ? begin + 2 : begin;
    const char* mark = digits;
    while (isDigit(*mark) || (hex && *mark >= 'a' && *mark <= 'f')) ++mark;
    if (*mark != '.' && *mark != (hex ? 'p' : 'e')) return std::nullopt;

    double value = 0;
    const auto [end, error] = std::from_chars(digits, folded_ + size_, value,
                                              hex ? std::chars_format::hex : std::chars_format::general);
    if (end <= mark || isWordChar(*end)) return std::nullopt;
    if (error == std::errc::result_out_of_range) {
        const bool tiny = std::find(digits, end, '-') != end;
        value = tiny ? 0.0 : std::numeric_limits<double>::infinity();
    }
    position_ = static_cast<uint32_t>(end - folded_);
    return value;
}

TextSpan Scanner::nextToken() {
    const auto length = static_cast<uint32_t>(peekWord().size());
    if (length != 0 || position_ == size_) return {position_, position_ + length};
    uint32_t end = position_ + 1;
    while ((static_cast<uint8_t>(folded_[end]) & 0xc0U) == 0x80) ++end;  // The rest of a UTF-8 character.
    return {position_, end};
}

}  // namespace isax
