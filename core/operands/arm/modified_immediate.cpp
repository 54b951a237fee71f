#include <array>
#include <bit>

#include "core/codec/explaining.h"
#include "core/operands/arm/factories.h"
#include "core/operands/arm/syntax.h"

namespace isax::arm {
namespace {

/// What a byte is multiplied by in each of the four unrotated patterns.
constexpr std::array<uint32_t, 4> kPatterns{1, 0x00010001, 0x01000100, 0x01010101};
constexpr uint32_t kFirstRotated = 0x400;

uint32_t constantOf(uint32_t field) {
    if (field < kFirstRotated) return (field & 0xffU) * kPatterns[field >> 8];
    return std::rotr(0x80U | (field & 0x7fU), static_cast<int>(field >> 7));
}

std::optional<uint32_t> compress(uint32_t value) {
    for (uint32_t pattern = 0; pattern < kPatterns.size(); ++pattern) {
        const uint32_t byte = (value >> std::countr_zero(kPatterns[pattern])) & 0xffU;
        if (byte * kPatterns[pattern] == value) return pattern << 8 | byte;
    }
    const int rotation = std::countl_zero(value) + 8;
    const uint32_t byte = std::rotl(value, rotation);
    if (byte > 0xff) return std::nullopt;
    return static_cast<uint32_t>(rotation) << 7 | (byte & 0x7fU);
}

/// Thumb's 32-bit constant in 12 bits: a byte that is shifted, or repeated.
class ModifiedImmediate final : public OperandKind, public PackedKind {
public:
    explicit ModifiedImmediate(const Setting& settings)
        : inverted_(settings.booleanOr("inverted")),
          negated_(settings.booleanOr("negated")),
          early_(settings.booleanOr("early")) {
        settings.allowOnly({"kind", "doc", "inverted", "negated", "early"});
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        const std::optional<int64_t> value =
            early_ ? takeEarlyConstant(parser, operand) : takeConstant(parser, operand);
        if (!value) return false;
        if (*value < INT32_MIN || *value > UINT32_MAX)
            return parser.fail(parser.operandSpan(), "the constant {} does not fit 32 bits", *value);
        const auto word = static_cast<uint32_t>(*value);
        if ((inverted_ || negated_) && compress(word))
            return parser.fail(parser.operandSpan(), "the constant {:#x} is encoded as it stands", word);
        if (const std::optional<uint32_t> field = compress(asStored(word)))
            return parser.set(operand, *field);
        return parser.fail(parser.operandSpan(), "the constant {:#x} cannot be encoded: it must be {}", word,
                           kShapes);
    }

    void print(Printer& printer, const Operand& operand) const override {
        const uint32_t field = printer.get(operand);
        printer.text().put('#');
        printer.text().putDecimal(asStored(constantOf(field)));
        if (field != 0 && constantOf(field) == 0) {
            printer.findings().flag(Status::Unpredictable, &operand, "{} repeats a byte of zero",
                                    printer.fieldName(operand));
        }
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return fmt::format("{}{}",
                           inverted_  ? "the complement of "
                           : negated_ ? "the negative of "
                                      : "",
                           kShapes);
    }

    [[nodiscard]] std::vector<Subfield> subfields(const Instruction& instruction,
                                                  const Operand& operand) const override {
        constexpr std::array kNames{"0x000000XY", "0x00XY00XY", "0xXY00XY00", "0xXYXYXYXY"};
        const uint32_t field = instruction.get(operand);
        const std::string gives = fmt::format("gives {:#010x}", constantOf(field));
        if (field < kFirstRotated) {
            return {{"pattern", {{11, 8}}, kNames[field >> 8]},
                    {"byte", {{7, 0}}, fmt::format("XY is {:02x}, which {}", field & 0xffU, gives)}};
        }
        return {
            {"rotation", {{11, 7}}, fmt::format("right by {}, so left by {}", field >> 7, 32 - (field >> 7))},
            {"byte",
             {{6, 0}},
             fmt::format("{:#x} with its implied top bit, which {}", 0x80U | (field & 0x7fU), gives)}};
    }

private:
    static constexpr std::string_view kShapes =
        "a byte shifted left, or repeated as 0x00XY00XY, 0xXY00XY00 or 0xXYXYXYXY";

    [[nodiscard]] uint32_t asStored(uint32_t word) const {
        return inverted_ ? ~word : negated_ ? 0 - word : word;
    }

    bool inverted_;
    bool negated_;
    bool early_;
};

}  // namespace

std::unique_ptr<OperandKind> makeModifiedImmediate(const Setting& settings, SharedTables& /*tables*/) {
    return std::make_unique<ModifiedImmediate>(settings);
}

}  // namespace isax::arm
