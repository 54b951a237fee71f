#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace isax::lanes {

/// An instruction's `lanes` key is kept among its traits, after this.
inline constexpr std::string_view kTraitPrefix = "lanes ";

/// How a vector instruction's elements feed each other; docs/lanes.md describes each shape.
struct Pattern {
    enum class Shape : uint8_t {
        Each,
        Sequence,
        Select,
        Compare,
        Invert,
        Widen,
        Narrow,
        Reverse,
        ComplexAdd,
        ComplexMultiply,
        Pairs,
        Carry,
        ShiftThrough,
        Reduce,
        ReduceExchanged,
        Contiguous,
        Scattered,
        Interleaved,
        Insert,
        Extract,
    };

    Shape shape = Shape::Each;
    std::array<unsigned, 2> numbers{};
};

/// Nothing if the word is unknown, or its numbers are not those that it takes.
std::optional<Pattern> parsePattern(std::string_view text);

}  // namespace isax::lanes
