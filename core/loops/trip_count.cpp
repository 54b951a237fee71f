// The proof writes the count as lanes * k + r. For each r, shifts and masks leave values that are linear in
// k, and a linear value is settled by its two ends.

#include "core/loops/trip_count.h"

#include <algorithm>
#include <bit>

namespace isax::loops {
namespace {

constexpr int64_t kMostElements = int64_t{1} << 30;
constexpr int kMostVisits = 400;

/// slope * k + offset, as a signed 32-bit number that does not wrap for any k.
struct Line {
    int64_t slope = 0;
    int64_t offset = 0;

    bool operator==(const Line&) const = default;
};

class Evaluator {
public:
    /// k runs from 0 to `last`.
    Evaluator(Values& values, const Sum& elements, Line count, int64_t last)
        : values_(values), elements_(elements), count_(count), last_(last) {}

    std::optional<Line> evaluate(const Sum& written) {
        if (++visits_ > kMostVisits) return {};
        Sum rest = values_.inRounds(written);
        const int32_t times = multipleIn(rest);
        rest = rest.plus(elements_, -static_cast<uint32_t>(times));
        std::optional<Line> line = add({0, static_cast<int32_t>(rest.constant)}, count_, times);
        for (const auto& [number, factor] : rest.terms) {
            const std::optional<Line> term = evaluate(values_.atom(number));
            if (!line || !term) return {};
            line = add(*line, *term, static_cast<int32_t>(factor));
        }
        return line;
    }

private:
    [[nodiscard]] int32_t multipleIn(const Sum& sum) const {
        for (const auto& [number, factor] : elements_.terms) {
            const auto term = std::ranges::find(sum.terms, number, &std::pair<uint32_t, uint32_t>::first);
            if (term == sum.terms.end()) return 0;
            if (factor == UINT32_MAX) return static_cast<int32_t>(-term->second);
            return static_cast<int32_t>(term->second) / static_cast<int32_t>(factor);
        }
        return 0;
    }

    [[nodiscard]] std::optional<Line> add(Line line, Line term, int64_t factor) const {
        const Line sum{static_cast<int32_t>(line.slope + term.slope * factor),
                       static_cast<int32_t>(line.offset + term.offset * factor)};
        if (end(sum) != static_cast<int32_t>(end(sum))) return {};
        return sum;
    }

    [[nodiscard]] int64_t end(Line line) const { return line.slope * last_ + line.offset; }

    [[nodiscard]] std::optional<bool> negative(Line line) const {
        if ((line.offset < 0) != (end(line) < 0)) return {};
        return line.offset < 0;
    }

    std::optional<Line> evaluate(const Atom& atom) {
        if (atom.inputs.empty()) return {};
        if (atom.kind == Atom::Kind::Select) {
            const std::optional<bool> met = holds(atom.inputs[0], atom.variable);
            return met ? evaluate(atom.inputs[*met ? 1 : 2]) : std::nullopt;
        }
        std::optional<Line> value = evaluate(atom.inputs[0]);
        if (!value) return {};
        if (atom.kind == Atom::Kind::Mask) {
            const std::optional<Line> mask = evaluate(atom.inputs[1]);
            if (!mask) return {};
            return mask->slope == 0 ? masked(*value, *mask) : masked(*mask, *value);
        }
        const std::optional<bool> below = negative(*value);
        if (!below || value->slope % (int64_t{1} << atom.variable) != 0) {
            const bool sameThroughout =
                below && !*below && value->offset >> atom.variable == end(*value) >> atom.variable;
            return sameThroughout ? std::optional(Line{0, value->offset >> atom.variable}) : std::nullopt;
        }
        if (*below && atom.kind == Atom::Kind::ShiftRight) value->offset += int64_t{1} << 32;
        return Line{value->slope >> atom.variable, value->offset >> atom.variable};
    }

    [[nodiscard]] std::optional<Line> masked(Line value, Line mask) const {
        if (mask.slope != 0) return {};
        if (value.slope == 0) return Line{0, value.offset & mask.offset};
        if (negative(value) != false) return {};
        // The bits below the slope's lowest are the same for every k. The others must all stay, or all go.
        const int64_t fixed = (value.slope & -value.slope) - 1;
        const auto highest = static_cast<uint64_t>(std::max(value.offset, end(value)));
        const int64_t varying = ((int64_t{1} << std::bit_width(highest)) - 1) & ~fixed;
        if ((mask.offset & varying) == 0) return Line{0, value.offset & mask.offset};
        if ((mask.offset & varying) != varying) return {};
        return Line{value.slope, value.offset & (mask.offset | ~fixed)};
    }

    /// An odd condition code is the opposite of the one before it.
    std::optional<bool> holds(const Sum& flags, size_t condition) {
        enum : uint8_t { Equal, HigherOrSame, Minus, Overflow, Higher, GreaterOrEqual, Greater };
        const Atom& source = values_.atom(flags.terms.at(0).first);
        const bool compares = source.kind == Atom::Kind::Compare;
        const size_t test = condition / 2;
        if (!compares && (source.kind != Atom::Kind::Test || (test != Equal && test != Minus))) return {};
        const std::optional<Line> left = evaluate(source.inputs[0]);
        const std::optional<Line> right = compares ? evaluate(source.inputs[1]) : Line{};
        if (!left || !right || test == Overflow) return {};
        const std::optional<Line> difference = add(*left, *right, -1);
        if (!difference || difference->offset != left->offset - right->offset ||
            end(*difference) != end(*left) - end(*right))
            return {};
        const std::optional<bool> less = negative(*difference);
        const std::optional<bool> notMore = negative({difference->slope, difference->offset - 1});
        if (!less || !notMore) return {};
        if ((test == HigherOrSame || test == Higher) &&
            (negative(*left) != false || negative(*right) != false))
            return {};
        const bool met = test == Equal                       ? *notMore && !*less
                         : test == Minus                     ? *less
                         : test == Higher || test == Greater ? !*notMore
                                                             : !*less;
        return met != (condition % 2 == 1);
    }

    Values& values_;
    const Sum& elements_;
    Line count_;
    int64_t last_;
    int visits_ = 0;
};

}  // namespace

TripCount compareTripCount(Values& values, const Sum& iterations, const Sum& elements, uint32_t lanes) {
    const Sum count = values.inRounds(elements);
    const auto at = [&](Line line, int64_t last = 0) {
        return Evaluator(values, count, line, last).evaluate(iterations);
    };
    // A few small counts are taken one by one, since a clamp treats them differently from the rest.
    constexpr int64_t kSingleRounds = 2;
    const bool fixed = count.terms.empty();
    const int64_t first = fixed ? count.constant : 1;
    const int64_t last = fixed ? first : kSingleRounds * lanes;
    for (int64_t each = first; each <= last; ++each) {
        const std::optional<Line> trips = at({0, each});
        if (!trips) return {};
        if (trips->offset != (each + lanes - 1) / lanes || each == 0)
            return {TripCount::Match::Refuted, static_cast<uint32_t>(each),
                    static_cast<uint32_t>(trips->offset)};
    }
    if (fixed) return {TripCount::Match::Proved};
    for (int64_t each = last + 1; each <= last + lanes; ++each) {
        if (at({lanes, each}, kMostElements / lanes - kSingleRounds - 1) != Line{1, kSingleRounds + 1})
            return {};
    }
    const std::optional<Line> belowZero = at({0, -kMostElements});
    return {.match = TripCount::Match::Proved,
            .noneForZero = at({}) == Line{},
            .clampsNegative = !belowZero || belowZero->offset <= 1};
}

}  // namespace isax::loops
