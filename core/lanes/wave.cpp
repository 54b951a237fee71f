// Exchanges between the lanes of a wave: DPP and the swizzle.

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <functional>

#include "core/lanes/pictures.h"

namespace isax::lanes {
namespace {

using State = LanePicture::State;

constexpr int kRow = 16;
constexpr int kNone = -1;      ///< The pattern points outside the row or the wave.
constexpr int kUnstated = -2;  ///< The manual names no source.

struct Exchange {
    std::function<int(int)> sourceOf;
    std::string sentence;
    bool disputed = false;  ///< The manual contradicts itself.
    bool readsZero = true;  ///< A lane with no source does; otherwise it is not written.
    bool fetchesInactive = false;
    uint32_t rowMask = 0xf;
    uint32_t bankMask = 0xf;
};

LanePicture draw(const Exchange& exchange, const std::string& from, const std::string& to, int size,
                 const LaneOptions& options) {
    const auto has = [](uint64_t mask, int bit) { return ((mask >> bit) & 1U) != 0; };
    LanePicture picture{.columns = static_cast<unsigned>(size),
                        .rows = {{from, Tint::First}, {to, Tint::Destination, true}},
                        .sentences = {exchange.sentence}};
    for (LanePicture::Row& row : picture.rows) {
        for (int lane = 0; lane < size; ++lane) {
            const bool active = has(options.exec, lane);
            row.cells.push_back({.label = row.result ? "old" : std::to_string(lane),
                                 .state = row.result                           ? State::Old
                                          : active || exchange.fetchesInactive ? State::Live
                                                                               : State::Off,
                                 .column = static_cast<unsigned>(lane),
                                 .disabled = !active,
                                 .name = fmt::format("{}[{}]", row.name, lane)});
        }
    }
    for (int lane = 0; lane < size; ++lane) {
        LanePicture::Cell& cell = picture.rows[1].cells[lane];
        if (cell.disabled || !has(exchange.rowMask, lane / kRow) || !has(exchange.bankMask, lane % kRow / 4))
            continue;
        const int source = exchange.sourceOf(lane);
        cell.undefined = source == kUnstated || exchange.disputed;
        if (source >= 0 && source < size && (exchange.fetchesInactive || has(options.exec, source))) {
            cell.label = std::to_string(source);
            cell.state = State::Live;
            picture.edges.push_back({{0, static_cast<size_t>(source)}, {1, static_cast<size_t>(lane)}});
        } else if (exchange.readsZero) {
            cell.label = "=0";
            cell.state = State::Zero;
        }
    }
    if (std::ranges::any_of(picture.rows[1].cells, &LanePicture::Cell::disabled)) {
        picture.sentences.emplace_back(
            exchange.fetchesInactive
                ? "A lane that EXEC disables keeps its old value, but fi lets the others read it."
                : "A lane that EXEC disables keeps its old value, and is no source for the others.");
    }
    return picture;
}

Exchange quadPermutation(uint32_t selectors) {
    const auto pick = [=](int lane) { return static_cast<int>((selectors >> (2 * (lane % 4))) & 3U); };
    return {[=](int lane) { return lane / 4 * 4 + pick(lane); },
            fmt::format("The lanes of each group of four read its lanes {}, {}, {} and {}.", pick(0), pick(1),
                        pick(2), pick(3))};
}

Exchange eightLaneSelection(uint32_t selectors) {
    return {[=](int lane) { return lane / 8 * 8 + static_cast<int>((selectors >> (3 * (lane % 8))) & 7U); },
            "The lanes of each group of eight read the lanes of it that dpp8 lists."};
}

/// Each lane reads the one `distance` above it in its group.
Exchange shift(int distance, int group, bool wraps) {
    return {[=](int lane) {
                const int place = wraps ? (lane + distance + group) % group : lane % group + distance;
                return place >= 0 && place < group ? lane / group * group + place : kNone;
            },
            fmt::format("Lane i reads lane i {} {}, {} its group of {}.", distance < 0 ? '-' : '+',
                        std::abs(distance), wraps ? "wrapping within" : "if that is in", group)};
}

Exchange mirror(int group) {
    return {[=](int lane) { return lane ^ (group - 1); },
            fmt::format("Each group of {} lanes is reversed.", group)};
}

Exchange broadcast(int last) {
    const int group = last + 1;
    return {
        [=](int lane) { return lane < group ? kUnstated : lane / group * group - 1; },
        last < kRow ? "Each row reads the last lane of the row before it." : "Rows 2 and 3 read lane 31."};
}

std::optional<Exchange> dppExchange(std::string_view text, uint32_t value, int size) {
    const std::string_view name = text.substr(0, text.find(':'));
    const auto amount = static_cast<int>(numberIn(text));
    if (name == "quad_perm") return quadPermutation(value);
    if (name == "row_mirror") return mirror(kRow);
    if (name == "row_half_mirror") return mirror(kRow / 2);
    if (name == "row_bcast") return broadcast(amount);
    if (name == "row_share" || name == "row_newbcast") {
        return Exchange{[=](int lane) { return lane / kRow * kRow + amount; },
                        fmt::format("Each row reads its own lane {}.", amount)};
    }
    if (name == "row_xmask") {
        return Exchange{[=](int lane) { return lane ^ amount; },
                        fmt::format("Lane i reads lane i ^ {}.", amount)};
    }
    const int group = name.starts_with("row") ? kRow : size;
    if (name.ends_with("_shl") || name.ends_with("_rol")) return shift(amount, group, name.ends_with("_rol"));
    if (name.ends_with("_shr") || name.ends_with("_ror"))
        return shift(-amount, group, name.ends_with("_ror"));
    return std::nullopt;
}

void explainDpp(LanePicture& picture, const Exchange& exchange) {
    std::vector<std::string>& sentences = picture.sentences;
    if (exchange.rowMask != 0xf || exchange.bankMask != 0xf) {
        sentences.emplace_back(
            "row_mask and bank_mask gate writes, not reads: a masked lane keeps its old value, and others "
            "still read from it.");
    }
    sentences.emplace_back(
        exchange.readsZero
            ? "bound_ctrl is set, so a lane with no source reads zero. Before GFX11, bound_ctrl:0 sets "
              "the bit just as bound_ctrl:1 does."
            : "bound_ctrl is clear, so a lane with no source is not written. With "
              "bound_ctrl:1 it would read zero.");
    if (std::ranges::any_of(picture.rows[1].cells, &LanePicture::Cell::undefined)) {
        sentences.emplace_back(
            "The manual does not say what the marked lanes read. They are shown with no source, as gem5 has "
            "it; CLRX has them read their own lane. Turn them off with row_mask.");
    }
}

Exchange swizzleExchange(uint32_t offset, bool hasLaterModes) {
    constexpr int kLow = 31;
    constexpr int kHalf = 32;
    const auto low = static_cast<int>(offset & 31U);
    const auto middle = static_cast<int>((offset >> 5U) & 31U);
    const auto high = static_cast<int>((offset >> 10U) & 31U);
    if (hasLaterModes && offset >= 0xe000) {
        return {[=](int lane) {
                    int reversed = 0;
                    for (int bit = 0; bit < 5; ++bit) reversed |= ((lane >> bit) & 1) << (4 - bit);
                    return (reversed >> std::popcount(offset & 31U)) | (lane & (low | kHalf));
                },
                fmt::format("In each group of 32, lane i reads the lane whose number is i's five bits "
                            "reversed, shifted right by {} and ORed with i & {:#x}.",
                            std::popcount(offset & 31U), low)};
    }
    if (hasLaterModes && offset >= 0xc000) {
        const int distance = (high & 1) != 0 ? -middle : middle;
        Exchange rotation = shift(distance, kHalf, true);
        if (low == 0) return rotation;
        return {[=](int lane) { return (lane & (low | kHalf)) | ((lane + distance) & kLow & ~low); },
                fmt::format("{} The bits {:#x} of i are kept. This follows the manual's pseudo-code, from "
                            "which its examples with such a mask differ.",
                            rotation.sentence, low),
                distance != 0};
    }
    if (offset >= 0x8000) return quadPermutation(offset);
    return {[=](int lane) { return (lane & kHalf) | (((lane & low) | middle) ^ high); },
            fmt::format("In each group of 32, lane i reads lane ((i & {:#x}) | {:#x}) ^ {:#x}.", low, middle,
                        high)};
}

std::string textOr(const Trace& trace, std::string_view name) {
    const TracedOperand* operand = findOperand(trace, name);
    return operand != nullptr ? operand->value : "result";
}

}  // namespace

std::optional<LanePicture> dppPicture(const Trace& trace, const LaneOptions& options) {
    const int size = trace.isa->target().lanes;
    const Operand* control = operandOfKind(trace, "dpp_control");
    std::optional<Exchange> exchange;
    if (control != nullptr) {
        exchange = dppExchange(trace.operands[control->index].value, trace.instruction.get(*control), size);
    } else if (const Operand* selects = operandOfKind(trace, "lane_selects")) {
        exchange = eightLaneSelection(trace.instruction.get(*selects));
    }
    if (!exchange) return std::nullopt;
    // DPP8 has no bound_ctrl, and reads zero from a disabled lane.
    exchange->readsZero = fieldOf(trace, "bound_ctrl").value_or(1) != 0;
    const TracedOperand* fetch = findOperand(trace, "fi");
    exchange->fetchesInactive = fetch != nullptr && numberIn(fetch->value) == 1;
    exchange->rowMask = fieldOf(trace, "row_mask").value_or(0xf);
    exchange->bankMask = fieldOf(trace, "bank_mask").value_or(0xf);
    LanePicture picture = draw(*exchange, textOr(trace, "src0"), textOr(trace, "vdst"), size, options);
    if (const TracedOperand* second = findOperand(trace, "src1")) {
        picture.sentences.push_back(
            fmt::format("Only the first source crosses lanes: each lane reads its own {}.", second->value));
    }
    if (control != nullptr && fetch != nullptr && findOperand(trace, "vdst") == nullptr &&
        findOperand(trace, "src1") != nullptr) {
        picture.sentences.emplace_back(
            "A compare writes its whole mask, so a lane marked old gets a zero bit.");
    }
    if (control != nullptr) explainDpp(picture, *exchange);
    return picture;
}

std::optional<LanePicture> swizzlePicture(const Trace& trace, const LaneOptions& options) {
    const Operand* offset = operandOfKind(trace, "swizzle");
    if (offset == nullptr) return std::nullopt;
    const Exchange exchange = swizzleExchange(trace.instruction.get(*offset),
                                              trace.isa->classOf(*offset).booleanOr("rotate_and_fft"));
    LanePicture picture =
        draw(exchange, textOr(trace, "vaddr"), textOr(trace, "vdst"), trace.isa->target().lanes, options);
    picture.sentences.emplace_back("Reading a lane that EXEC disables gives zero. No memory is touched.");
    return picture;
}

}  // namespace isax::lanes
