#include "core/lanes/pattern.h"

#include <algorithm>
#include <initializer_list>
#include <sstream>
#include <string>

namespace isax::lanes {
namespace {

/// In the order of Pattern::Shape.
constexpr std::array<std::string_view, 20> kWords{
    "each",       "sequence",  "select",        "compare",     "invert",
    "widen",      "narrow",    "reverse",       "complex_add", "complex_multiply",
    "pairs",      "carry",     "shift_through", "reduce",      "reduce_exchanged",
    "contiguous", "scattered", "interleaved",   "insert",      "extract"};

bool take(std::istream& words, unsigned& number, std::initializer_list<unsigned> allowed) {
    return words >> number && std::ranges::contains(allowed, number);
}

bool takeNumbers(std::istream& words, Pattern& pattern) {
    using enum Pattern::Shape;
    switch (pattern.shape) {
        case Widen:
        case Narrow:
        case Pairs:
            return take(words, pattern.numbers[0], {0, 1});
        case Reverse:
        case Contiguous:
        case Scattered:
            return take(words, pattern.numbers[0], {1, 2, 4, 8});
        case Interleaved:
            return std::ranges::all_of(pattern.numbers, [&](unsigned& start) {
                return take(words, start, {0, 8, 16, 24, 32, 40, 48, 56});
            });
        default:
            return true;
    }
}

}  // namespace

std::optional<Pattern> parsePattern(std::string_view text) {
    std::istringstream words{std::string(text)};
    std::string word;
    words >> word;
    const auto* found = std::ranges::find(kWords, word);
    if (found == kWords.end()) return std::nullopt;
    Pattern pattern{static_cast<Pattern::Shape>(found - kWords.begin())};
    if (!takeNumbers(words, pattern) || words >> word) return std::nullopt;
    return pattern;
}

}  // namespace isax::lanes
