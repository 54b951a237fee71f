#include "core/codec/scanner.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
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
    {"\u2010", "-  "},
    {"\u2011", "-  "},
    {"\u2012", "-  "},
    {"\u2013", "-  "},
    {"\u2212", "-  "},
}};

void replaceTypography(std::string& text) {
    for (const auto& [fancy, plain] : kTypography) {
        for (size_t at = text.find(fancy); at != std::string::npos; at = text.find(fancy, at)) {
            text.replace(at, fancy.size(), plain);
        }
    }
}

/// Folds eight characters at a time. False if the text is shorter, or has more than printable ASCII and tabs.
bool foldPrintable(std::string& text) {
    constexpr uint64_t kEach = 0x0101010101010101;
    constexpr uint64_t kHigh = 0x80 * kEach;
    if (text.size() < sizeof(uint64_t)) return false;
    char* const last = text.data() + text.size() - sizeof(uint64_t);
    for (char* at = text.data();; at = std::min(at + sizeof(uint64_t), last)) {
        uint64_t chars = 0;
        std::memcpy(&chars, at, sizeof chars);
        const auto atLeast = [&](uint64_t c) { return (chars + (0x80 - c) * kEach) & kHigh; };
        const uint64_t tabs = atLeast('\t') & ~atLeast('\t' + 1);
        if ((chars & kHigh) != 0 || (atLeast(' ') | tabs) != kHigh) return false;
        chars += ((atLeast('A') & ~atLeast('Z' + 1)) >> 2) + (tabs >> 7) * (' ' - '\t');
        std::memcpy(at, &chars, sizeof chars);
        if (at == last) return true;
    }
}

}  // namespace

void foldInto(std::string& folded, std::string_view text) {
    folded.assign(text);
    if (foldPrintable(folded)) return;
    for (char& c : folded) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
        if (c == '\t' || c == '\r' || c == '\f' || c == '\v') c = ' ';
    }
    if (std::ranges::any_of(folded, [](char c) { return static_cast<uint8_t>(c) >= 0x80; }))
        replaceTypography(folded);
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
