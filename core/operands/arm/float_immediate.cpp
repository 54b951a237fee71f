#include <bit>
#include <cmath>

#include "core/codec/explaining.h"
#include "core/operands/arm/factories.h"
#include "core/operands/arm/syntax.h"

namespace isax::arm {
namespace {

constexpr uint32_t kEncodings = 256;

/// A sign, three bits of exponent and four of fraction.
float floatOf(uint32_t byte) {
    const int exponent = static_cast<int>(((byte >> 4) & 7U) ^ 4U) - 3;
    const float magnitude = std::ldexp(static_cast<float>(16 + (byte & 15U)), exponent - 4);
    return (byte & 0x80U) != 0 ? -magnitude : magnitude;
}

/// A floating-point constant that fits eight bits.
class FloatImmediate final : public OperandKind, public PackedKind {
public:
    explicit FloatImmediate(const Setting& settings) { settings.allowOnly({"kind", "doc"}); }

    bool parse(Parser& parser, const Operand& operand) const override {
        if (!startConstant(parser, operand)) return false;
        const bool minus = parser.take('-');
        const std::optional<double> real = parser.takeReal();
        if (!real) {
            return parser.fail(parser.nextToken(),
                               "a floating-point constant needs a point or an exponent, as in #1.0");
        }
        const double value = minus ? -*real : *real;
        // Like LLVM, round to single precision first. The test keeps the conversion defined.
        const float single = std::abs(value) < 32 ? static_cast<float>(value) : 0;
        const auto bits = std::bit_cast<uint32_t>(single);
        const uint32_t byte = ((bits >> 24) & 0x80U) | ((bits >> 19) & 0x7fU);
        if (floatOf(byte) == single) return parser.set(operand, byte);
        return parser.explaining() &&
               parser.fail(parser.operandSpan(), "{} cannot be encoded: it must be {}; the nearest is {}",
                           value, kRange, nearest(value));
    }

    void print(Printer& printer, const Operand& operand) const override {
        std::array<char, 16> digits{};
        const char* end = std::to_chars(digits.data(), digits.data() + digits.size(),
                                        floatOf(printer.get(operand)), std::chars_format::scientific, 6)
                              .ptr;
        printer.text().put('#');
        printer.text().put(std::string_view(digits.data(), end));
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return fmt::format("a floating-point constant from {}", kRange);
    }

    [[nodiscard]] std::vector<Subfield> subfields(const Instruction& instruction,
                                                  const Operand& operand) const override {
        const uint32_t byte = instruction.get(operand);
        return {{"sign", {{7, 7}}, (byte & 0x80U) != 0 ? "negative" : "positive"},
                {"exponent", {{6, 4}}, fmt::format("times 2^{}", std::ilogb(floatOf(byte)))},
                {"fraction", {{3, 0}}, fmt::format("{}/16", 16 + (byte & 15U))}};
    }

private:
    static constexpr std::string_view kRange =
        "0.125 to 31.0 of either sign, with at most 5 significant bits";

    static float nearest(double value) {
        float best = floatOf(0);
        for (uint32_t byte = 1; byte < kEncodings; ++byte) {
            if (std::abs(floatOf(byte) - value) < std::abs(best - value)) best = floatOf(byte);
        }
        return best;
    }
};

}  // namespace

std::unique_ptr<OperandKind> makeFloatImmediate(const Setting& settings, SharedTables& /*tables*/) {
    return std::make_unique<FloatImmediate>(settings);
}

}  // namespace isax::arm
