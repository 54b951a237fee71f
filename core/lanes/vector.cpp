// Which elements feed which in an instruction whose definition has a `lanes` key.

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <functional>
#include <utility>

#include "core/lanes/pattern.h"
#include "core/lanes/pictures.h"
#include "core/lanes/vector_sketch.h"

namespace isax::lanes {
namespace {

using Shape = Pattern::Shape;
using State = LanePicture::State;

constexpr unsigned kWord = 4;
constexpr std::string_view kKept = "keep their old value";

/// An instruction with its register operands sorted by use.
struct Subject {
    const Trace& trace;
    Pattern pattern;
    std::optional<unsigned> remaining;
    unsigned narrowest = 0;  ///< Of its data types, in bytes.
    unsigned size = 0;       ///< The widest.
    bool typed = false;
    std::vector<const TracedOperand*> sources;  ///< With those that are also written.
    std::vector<const TracedOperand*> results;

    [[nodiscard]] unsigned count() const { return kVectorBytes / size; }
    [[nodiscard]] unsigned number(std::string_view name) const {
        const TracedOperand* operand = findOperand(trace, name);
        return operand == nullptr ? 0 : numberIn(operand->value);
    }
};

bool isVector(const TracedOperand* operand) {
    return operand->value.starts_with('q') || operand->value.starts_with('{');
}

Subject subjectOf(const Trace& trace, Pattern pattern, std::optional<unsigned> remaining) {
    Subject subject{trace, pattern, remaining, kVectorBytes};
    for (const Operand& operand : trace.instruction.layout->operands) {
        const TracedOperand& traced = trace.operands[operand.index];
        if (traced.text.empty()) continue;
        if (trace.isa->classOf(operand).textOr("kind") == "data_type") {
            const unsigned size = std::bit_floor(std::clamp(numberIn(traced.value) / 8, 1U, 8U));
            subject.narrowest = std::min(subject.narrowest, size);
            subject.size = std::max(subject.size, size);
        } else if (!operand.inMnemonic && (isVector(&traced) || traced.name.starts_with('r')) &&
                   !traced.value.starts_with('#')) {
            if (traced.access != Access::Write) subject.sources.push_back(&traced);
            if (traced.access != Access::Read) subject.results.push_back(&traced);
        }
    }
    subject.typed = subject.size != 0;
    if (!subject.typed) subject.narrowest = subject.size = kWord;
    return subject;
}

size_t add(VectorSketch& sketch, const TracedOperand* operand, unsigned size, bool result = false) {
    const Tint tint = tintOf(*operand);
    return isVector(operand) ? sketch.addVector(operand->value, tint, size, result)
                             : sketch.addScalar(operand->value, tint, result);
}

/// The elements of `source` that feed one element of the result.
using Feeders = std::function<std::vector<size_t>(const TracedOperand& source, size_t element)>;

struct Flow {
    std::string sentence;
    Feeders feeders = [](const TracedOperand& /*source*/, size_t element) { return std::vector{element}; };
};

Flow complexProduct(unsigned rotation) {
    const size_t part = rotation / 90 % 2;
    return {fmt::format("Each pair is a complex number, real part first. Both results take the {} part of "
                        "the first source, times the {} part of the second.",
                        part == 0 ? "real" : "imaginary", part == 0 ? "same" : "other"),
            [=](const TracedOperand& source, size_t element) {
                if (source.access != Access::Read) return std::vector{element};
                return std::vector{source.name == "qn" ? element / 2 * 2 + part : element ^ part};
            }};
}

Flow flowOf(const Subject& subject) {
    using Elements = std::vector<size_t>;
    const size_t number = subject.pattern.numbers[0];
    const char* half = number == 0 ? "even (bottom)" : "odd (top)";
    const size_t group = std::max<size_t>(number / subject.size, 1);
    switch (subject.pattern.shape) {
        case Shape::Widen:
            return {fmt::format("The {} elements give results of twice their width.", half),
                    [=](const TracedOperand& /*source*/, size_t element) {
                        return Elements{2 * element + number};
                    }};
        case Shape::Narrow:
            return {fmt::format(
                        "Results of half the width go to the {} elements. The others keep their old value.",
                        half),
                    [=](const TracedOperand& /*source*/, size_t element) {
                        return element % 2 == number ? Elements{element / 2} : Elements{};
                    }};
        case Shape::Reverse:
            return {fmt::format("The elements of each {} bits are reversed.", number * 8),
                    [=](const TracedOperand& /*source*/, size_t element) {
                        return Elements{element ^ (group - 1)};
                    }};
        case Shape::ComplexAdd:
            return {
                "Each pair is a complex number, real part first. The rotation exchanges the parts of the "
                "second source and negates one.",
                [](const TracedOperand& source, size_t element) {
                    return Elements{source.name == "qm" ? element ^ 1U : element};
                }};
        case Shape::ComplexMultiply:
            return complexProduct(subject.number("rotate"));
        case Shape::Pairs:
            return {
                fmt::format("Both elements of each pair feed its {} element. The other keeps its old value.",
                            half),
                [=](const TracedOperand& /*source*/, size_t element) {
                    return element % 2 == number ? Elements{element, element ^ 1U} : Elements{};
                }};
        case Shape::Carry:
            return {
                "The carry runs from each element into the next, and from the last live one into FPSCR.C.",
                [](const TracedOperand& /*source*/, size_t element) {
                    Elements below;
                    for (size_t lower = 0; lower <= element; ++lower) below.push_back(lower);
                    return below;
                }};
        case Shape::Sequence:
            return {"The first element is the general register's value, and each further one is a step on.",
                    [](const TracedOperand& source, size_t element) {
                        return element == 0 && source.access == Access::Read ? Elements{} : Elements{element};
                    }};
        case Shape::Select:
            return {
                "Each byte comes from the first source if its bit of P0 is set, and otherwise from the "
                "second."};
        case Shape::Compare:
        case Shape::Invert:
            return {"Each lane sets or clears its own bits of P0, one for each byte."};
        default:
            return {"No value crosses from one lane to another."};
    }
}

/// One vector or predicate as the result.
LanePicture elementwise(const Subject& subject) {
    const Shape shape = subject.pattern.shape;
    const unsigned from = shape == Shape::Widen ? subject.narrowest : subject.size;
    const unsigned to = shape == Shape::Widen    ? from * 2
                        : shape == Shape::Narrow ? std::max(from / 2, 1U)
                                                 : from;
    VectorSketch sketch(std::max(from, to), subject.remaining);

    const TracedOperand predicate{.role = "Src2RC", .value = "p0"};
    std::vector<const TracedOperand*> sources = subject.sources;
    // These name their destination as a source only to keep a part of it.
    if (shape == Shape::Narrow || shape == Shape::Pairs)
        std::erase_if(sources, [](const TracedOperand* source) { return source->access != Access::Read; });
    for (const TracedOperand* source : sources) add(sketch, source, from);
    if (shape == Shape::Select || shape == Shape::Invert) {
        sketch.addVector(predicate.value, tintOf(predicate), from);
        sources.push_back(&predicate);
    }
    const bool toPredicate = shape == Shape::Compare || shape == Shape::Invert;
    const size_t result = sketch.addVector(toPredicate ? predicate.value : subject.results.front()->value,
                                           Tint::Destination, to, true);

    const Flow flow = flowOf(subject);
    for (size_t element = 0; element < kVectorBytes / to; ++element) {
        if (sources.empty()) sketch.write({result, element});
        for (size_t row = 0; row < sources.size(); ++row) {
            for (const size_t feeder : flow.feeders(*sources[row], element))
                sketch.feed({row, feeder}, {result, element});
        }
    }
    sketch.say(flow.sentence);
    if (!subject.typed) sketch.say("It has no element size, and is drawn in words.");
    return toPredicate ? sketch.finish(State::Zero, "get false") : sketch.finish(State::Old, kKept);
}

LanePicture shiftThrough(const Subject& subject) {
    VectorSketch sketch(kWord, subject.remaining);
    const size_t vector = add(sketch, subject.results.front(), kWord);
    const size_t entering = add(sketch, subject.results.back(), kWord);
    const size_t result = add(sketch, subject.results.front(), kWord, true);
    const size_t leaving = add(sketch, subject.results.back(), kWord, true);
    for (size_t word = 0; word < kVectorBytes / kWord && sketch.isOn(word * kWord); ++word) {
        if (subject.number("shift") < kWord * 8) sketch.feed({vector, word}, {result, word});
        sketch.feed(word == 0 ? LanePicture::Spot{entering, 0} : LanePicture::Spot{vector, word - 1},
                    {result, word});
        if (!sketch.isOn((word + 1) * kWord)) sketch.feed({vector, word}, {leaving, 0});
    }
    sketch.say(
        "Bits that leave each word enter the next. The general register feeds the first word, and takes what "
        "leaves the last live one.");
    return sketch.finish(State::Old, kKept);
}

LanePicture reduction(const Subject& subject) {
    VectorSketch sketch(subject.size, subject.remaining);
    const TracedOperand* low = subject.results.front();
    const std::string total =
        subject.results.size() > 1 ? subject.results.back()->value + ":" + low->value : low->value;
    const bool accumulates = low->access == Access::ReadWrite;
    if (accumulates) sketch.addScalar(total, Tint::Destination);
    const size_t first = sketch.rowCount();
    for (const TracedOperand* source : subject.sources) {
        if (isVector(source)) add(sketch, source, subject.size);
    }
    const size_t result = sketch.addScalar(total, Tint::Destination, true);
    const bool exchanges = subject.pattern.shape == Shape::ReduceExchanged;
    if (accumulates) sketch.feed({0, 0}, {result, 0});
    if (!accumulates) sketch.row(result).cells.front().state = State::Zero;
    for (size_t element = 0; element < subject.count() && sketch.isOn(element * subject.size); ++element) {
        for (size_t row = first; row < result; ++row)
            sketch.feed({row, exchanges && row == first ? element ^ 1U : element}, {result, 0});
    }
    sketch.say(fmt::format("Every live element feeds {}, which starts from {}.", total,
                           accumulates ? "its old value" : "zero"));
    if (exchanges)
        sketch.say("Each element of the second source meets the other element of its pair in the first.");
    return sketch.finish(State::Old, "contribute nothing");
}

size_t addMemory(VectorSketch& sketch, unsigned size, bool result,
                 const std::function<std::string(size_t)>& labelOf) {
    const size_t index = sketch.addVector("memory", result ? Tint::Destination : Tint::Third, size, result);
    for (size_t element = 0; LanePicture::Cell& cell : sketch.row(index).cells) {
        cell.label = labelOf(element++);
        cell.name = fmt::format("memory[{}]", cell.label);
    }
    return index;
}

LanePicture transfer(const Subject& subject, bool loads) {
    const unsigned stored = subject.pattern.numbers[0];
    const bool scattered = subject.pattern.shape == Shape::Scattered;
    const auto labelOf = [&](size_t element) {
        return scattered ? fmt::format("@{}", element) : fmt::format("+{}", element * stored);
    };
    VectorSketch sketch(subject.size, subject.remaining);
    for (const TracedOperand* source : subject.sources) {
        if (isVector(source)) add(sketch, source, subject.size);
    }
    size_t result = addMemory(sketch, subject.size, !loads, labelOf);
    if (loads) result = add(sketch, subject.results.front(), subject.size, true);
    for (size_t element = 0; element < subject.count(); ++element) {
        for (size_t row = 0; row < result; ++row) sketch.feed({row, element}, {result, element});
    }
    sketch.say(
        scattered
            ? "Each lane has its own address: @n is the one that element n of the vector in brackets gives."
            : "Elements follow each other in memory, at these byte offsets from the address.");
    if (stored < subject.size) {
        sketch.say(fmt::format("An element has {} bits in memory and {} in the vector, so it is {}.",
                               stored * 8, subject.size * 8, loads ? "extended" : "truncated"));
    }
    return loads ? sketch.finish(State::Zero, "read no memory and become zero")
                 : sketch.finish(State::Old, "leave memory as it was");
}

LanePicture interleaving(const Subject& subject, bool loads) {
    constexpr unsigned kPiece = 8;
    const auto offsetOf = [&](size_t element) {
        const size_t byte = element * subject.size;
        return subject.pattern.numbers[byte / kPiece] + byte % kPiece;
    };
    const auto labelOf = [&](size_t element) { return fmt::format("+{}", offsetOf(element)); };
    const std::string& list = (loads ? subject.results : subject.sources).front()->value;
    const auto vectors = static_cast<size_t>(std::ranges::count(list, 'q'));
    VectorSketch sketch(0, std::nullopt);
    if (loads) addMemory(sketch, subject.size, false, labelOf);
    for (size_t index = 0; index < vectors; ++index) {
        const auto tint = static_cast<Tint>(static_cast<size_t>(Tint::First) + index);
        sketch.addVector(fmt::format("q{}", numberIn(list) + index), loads ? Tint::Destination : tint,
                         subject.size, loads);
    }
    const size_t memory = loads ? 0 : addMemory(sketch, subject.size, true, labelOf);
    for (size_t element = 0; element < subject.count(); ++element) {
        const size_t inBlock = offsetOf(element) / subject.size;
        const LanePicture::Spot inVector{(loads ? 1 : 0) + inBlock % vectors, inBlock / vectors};
        const LanePicture::Spot inMemory{memory, element};
        sketch.feed(loads ? inMemory : inVector, loads ? inVector : inMemory);
    }
    sketch.say(
        fmt::format("Element i of the {0}-byte block belongs in lane i / {1} of vector i % {1}. This step "
                    "moves 16 of the bytes; it takes {1} steps to move all.",
                    vectors * kVectorBytes, vectors));
    return sketch.finish(State::Old, kKept);
}

/// Between general registers and single lanes.
LanePicture laneMove(const Subject& subject, bool inserts) {
    VectorSketch sketch(0, std::nullopt);
    const TracedOperand* vector = (inserts ? subject.results : subject.sources).front();
    std::vector<const TracedOperand*> scalars = inserts ? subject.sources : subject.results;
    std::erase_if(scalars, isVector);
    if (!inserts) add(sketch, vector, subject.size);
    for (const TracedOperand* scalar : scalars) add(sketch, scalar, subject.size, !inserts);
    const size_t vectorRow = inserts ? add(sketch, vector, subject.size, true) : 0;
    for (size_t index = 0; index < scalars.size(); ++index) {
        const LanePicture::Spot lane{vectorRow,
                                     subject.number(index == 0 ? "lane" : "upper") % subject.count()};
        const LanePicture::Spot scalar{index + (inserts ? 0 : 1), 0};
        sketch.feed(inserts ? scalar : lane, inserts ? lane : scalar);
    }
    sketch.say(
        scalars.size() > 1
            ? "The first general register goes with the lower lane, although the upper lane is written first."
            : "One element moves.");
    return sketch.finish(State::Old, kKept);
}

}  // namespace

std::optional<LanePicture> vectorPicture(const Trace& trace, const LaneOptions& options) {
    const Identity& identity = trace.isa->identityOf(*trace.instruction.form);
    const auto trait = std::ranges::find_if(
        identity.traits, [](const std::string& each) { return each.starts_with(kTraitPrefix); });
    const auto pattern =
        trait == identity.traits.end() ? std::nullopt : parsePattern(trait->substr(kTraitPrefix.size()));
    if (!pattern) return std::nullopt;
    const Subject subject = subjectOf(trace, *pattern, options.remaining);
    const bool stores = identity.hasTrait("store");
    // A user's definition may name a pattern that its operands do not fit.
    const bool needsSource = stores || pattern->shape == Shape::Extract;
    const bool needsResult = !stores && pattern->shape != Shape::Compare && pattern->shape != Shape::Invert;
    const bool memory = pattern->shape == Shape::Contiguous || pattern->shape == Shape::Scattered ||
                        pattern->shape == Shape::Interleaved;
    if ((needsSource && subject.sources.empty()) || (needsResult && subject.results.empty()) ||
        (stores && !memory))
        return std::nullopt;
    switch (pattern->shape) {
        case Shape::ShiftThrough:
            return shiftThrough(subject);
        case Shape::Reduce:
        case Shape::ReduceExchanged:
            return reduction(subject);
        case Shape::Contiguous:
        case Shape::Scattered:
            return transfer(subject, !stores);
        case Shape::Interleaved:
            return interleaving(subject, !stores);
        case Shape::Insert:
        case Shape::Extract:
            return laneMove(subject, pattern->shape == Shape::Insert);
        default:
            return elementwise(subject);
    }
}

}  // namespace isax::lanes
