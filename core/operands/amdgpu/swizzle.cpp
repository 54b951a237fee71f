#include <bit>
#include <initializer_list>

#include "core/operands/amdgpu/factories.h"
#include "core/operands/amdgpu/syntax.h"

namespace isax::amdgpu {
namespace {

constexpr uint32_t kQuadMode = 0x8000;
constexpr uint32_t kQuadLanes = 0xff;
constexpr uint32_t kRotateMode = 0xc000;
constexpr uint32_t kFftMode = 0xe000;
constexpr uint32_t kLaneMask = 31;
constexpr unsigned kLaneBits = 5;
constexpr unsigned kOrShift = 5;
constexpr unsigned kXorShift = 10;

/// Lane n reads lane ((n & keep) | set) ^ flip.
constexpr uint32_t bitmask(uint32_t keep, uint32_t set, uint32_t flip) {
    return keep | (set << kOrShift) | (flip << kXorShift);
}

std::optional<uint32_t> takeGroupSize(Parser& parser, uint32_t min, uint32_t max) {
    const auto size = takeArgument(parser, "the group size", min, max);
    if (!size || std::has_single_bit(*size)) return size;
    parser.fail(parser.operandSpan(), "the group size must be a power of two, not {}", *size);
    return std::nullopt;
}

std::optional<uint32_t> parseQuad(Parser& parser) {
    uint32_t value = kQuadMode;
    for (unsigned lane = 0; lane < 4; ++lane) {
        const auto source = takeArgument(parser, "a lane of the quad", 0, 3);
        if (!source) return std::nullopt;
        value |= *source << (2 * lane);
    }
    return value;
}

std::optional<uint32_t> parseBitmask(Parser& parser) {
    if (!parser.expect(',') || !parser.expect('"')) return std::nullopt;
    const std::string_view letters = parser.rest().substr(0, parser.rest().find('"'));
    parser.skip(letters.size());
    if (letters.size() != kLaneBits || letters.find_first_not_of("01pi") != std::string_view::npos) {
        parser.fail(parser.operandSpan(),
                    "the mask is five characters, each 0, 1, p (preserve) or i (invert)");
        return std::nullopt;
    }
    uint32_t value = 0;
    for (const char letter : letters) {
        value = (value << 1U) |
                bitmask(letter == 'p' || letter == 'i' ? 1 : 0, letter == '1' ? 1 : 0, letter == 'i' ? 1 : 0);
    }
    return parser.expect('"') ? std::optional(value) : std::nullopt;
}

void putCall(TextBuffer& text, std::string_view mode, std::initializer_list<uint32_t> arguments) {
    text.put("swizzle(");
    text.put(mode);
    for (const uint32_t argument : arguments) {
        text.put(',');
        text.putDecimal(argument);
    }
    text.put(')');
}

void printBitmask(TextBuffer& text, uint32_t value) {
    const uint32_t keep = value & kLaneMask;
    const uint32_t set = (value >> kOrShift) & kLaneMask;
    const uint32_t flip = value >> kXorShift;
    // The letters cannot say that a bit is both kept and set, or flipped without being kept.
    if ((keep & set) != 0 || (flip & ~keep) != 0) return text.putDecimal(value);
    if (keep == kLaneMask && std::has_single_bit(flip)) return putCall(text, "SWAP", {flip});
    if (keep == kLaneMask && flip != 0 && std::has_single_bit(flip + 1))
        return putCall(text, "REVERSE", {flip + 1});
    if (const uint32_t size = kLaneMask + 1 - keep; size > 1 && std::has_single_bit(size) && flip == 0) {
        return putCall(text, "BROADCAST", {size, set});
    }
    text.put("swizzle(BITMASK_PERM,\"");
    for (uint32_t bit = 1U << (kLaneBits - 1); bit != 0; bit >>= 1U) {
        const std::string_view letters = (keep & bit) != 0 ? "pi" : "01";
        text.put(letters[((set | flip) & bit) != 0 ? 1 : 0]);
    }
    text.put("\")");
}

/// The lane pattern packed into a DS offset: `swizzle(SWAP,4)`.
class Swizzle final : public OperandKind {
public:
    explicit Swizzle(const Setting& settings)
        : hasLaterModes_(settings.booleanOr("rotate_and_fft")),
          namesLaterModes_(hasLaterModes_ && !settings.booleanOr("only_by_number")) {}

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return "swizzle(mode, ...) or a 16-bit number";
    }

    [[nodiscard]] std::vector<std::string> vocabulary() const override {
        std::vector<std::string> words{"QUAD_PERM", "BITMASK_PERM", "BROADCAST", "SWAP", "REVERSE"};
        if (namesLaterModes_) words.insert(words.end(), {"ROTATE", "FFT"});
        return words;
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        if (!takeCall(parser, "swizzle")) return parseBits(parser, operand, false);
        const auto value = parseMode(parser);
        return value && parser.expect(')') && parser.set(operand, *value);
    }

    void print(Printer& printer, const Operand& operand) const override {
        TextBuffer& text = printer.text();
        const uint32_t value = printer.get(operand);
        if (value < kQuadMode) return printBitmask(text, value);
        if ((value & ~kQuadLanes) == kQuadMode) {
            return putCall(text, "QUAD_PERM",
                           {value & 3U, (value >> 2U) & 3U, (value >> 4U) & 3U, (value >> 6U) & 3U});
        }
        if (printer.portable() ? hasLaterModes_ : namesLaterModes_) {
            if ((value & ~kLaneMask) == kFftMode) return putCall(text, "FFT", {value & kLaneMask});
            if ((value & ~bitmask(0, kLaneMask, 1)) == kRotateMode) {
                return putCall(text, "ROTATE", {(value >> kXorShift) & 1U, (value >> kOrShift) & kLaneMask});
            }
        }
        text.putDecimal(value);
    }

private:
    std::optional<uint32_t> parseMode(Parser& parser) const {
        const std::string_view mode = parser.peekWord();
        if (parser.takeWord("quad_perm")) return parseQuad(parser);
        if (parser.takeWord("bitmask_perm")) return parseBitmask(parser);
        if (parser.takeWord("broadcast")) {
            const auto size = takeGroupSize(parser, 2, 32);
            const auto lane = size ? takeArgument(parser, "the lane", 0, *size - 1) : std::nullopt;
            if (!size || !lane) return std::nullopt;
            return bitmask(kLaneMask + 1 - *size, *lane, 0);
        }
        if (parser.takeWord("swap") || parser.takeWord("reverse")) {
            const bool swaps = mode == "swap";
            const auto size = swaps ? takeGroupSize(parser, 1, 16) : takeGroupSize(parser, 2, 32);
            if (!size) return std::nullopt;
            return bitmask(kLaneMask, 0, swaps ? *size : *size - 1);
        }
        if (parser.takeWord("rotate") || parser.takeWord("fft")) return parseLaterMode(parser, mode == "fft");
        parser.failExpecting("a swizzle mode such as QUAD_PERM, BITMASK_PERM, BROADCAST, SWAP or REVERSE");
        return std::nullopt;
    }

    std::optional<uint32_t> parseLaterMode(Parser& parser, bool fft) const {
        if (!(parser.portable() ? hasLaterModes_ : namesLaterModes_)) {
            parser.fail(parser.operandSpan(), "{}",
                        hasLaterModes_ ? "on this target the ROTATE and FFT modes are written as numbers"
                                       : "this target has no ROTATE or FFT swizzle");
            return std::nullopt;
        }
        if (fft) {
            const auto pattern = takeArgument(parser, "the FFT pattern", 0, kLaneMask);
            return pattern ? std::optional(kFftMode | *pattern) : std::nullopt;
        }
        const auto direction = takeArgument(parser, "the direction (0 is left, 1 is right)", 0, 1);
        const auto lanes =
            direction ? takeArgument(parser, "the number of lanes", 0, kLaneMask) : std::nullopt;
        if (!direction || !lanes) return std::nullopt;
        return kRotateMode | bitmask(0, *lanes, *direction);
    }

    bool hasLaterModes_;
    bool namesLaterModes_;
};

}  // namespace

std::unique_ptr<OperandKind> makeSwizzle(const Setting& settings, SharedTables& /*tables*/) {
    settings.allowOnly({"kind", "doc", "rotate_and_fft", "only_by_number"});
    return std::make_unique<Swizzle>(settings);
}

}  // namespace isax::amdgpu
