#include <algorithm>
#include <array>

#include "core/operands/arm/factories.h"
#include "core/operands/arm/syntax.h"

namespace isax::arm {
namespace {

constexpr unsigned kType = 1;
constexpr std::array<std::string_view, 4> kNames{"lsl", "lsr", "asr", "ror"};
constexpr uint32_t kLeft = 0;
constexpr uint32_t kRotate = 3;

/// The shift of a register operand: `lsl #2`, `rrx`. An amount of 0 stands for 32, or with `ror` for `rrx`.
class RegisterShift final : public OperandKind {
public:
    explicit RegisterShift(const Setting& settings) : narrow_(settings.booleanOr("narrow")) {
        settings.allowOnly({"kind", "doc", "narrow"});
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        if (parser.takeWord("rrx")) return store(parser, operand, kRotate, 0);
        const std::string_view word = parser.peekWord();
        const auto type =
            static_cast<uint32_t>(std::ranges::find(kNames, word == "asl" ? "lsl" : word) - kNames.begin());
        if (type == kNames.size()) return parser.failExpecting(operand);
        parser.skip(word.size());
        const std::optional<int64_t> amount = takeConstant(parser, operand);
        if (!amount) return false;
        const int64_t most = type == kLeft || type == kRotate ? 31 : 32;
        if (*amount < 0 || *amount > most) {
            return parser.fail(parser.operandSpan(), "{} shifts by 0 to {} bits, not {}", kNames[type], most,
                               *amount);
        }
        return store(parser, operand, *amount == 0 ? kLeft : type, static_cast<uint32_t>(*amount % 32));
    }

    void print(Printer& printer, const Operand& operand) const override {
        const uint32_t type = printer.get(operand, kType) % kNames.size();
        const uint32_t amount = printer.get(operand);
        if (type == kRotate && amount == 0) return printer.text().put("rrx");
        printer.text().put(kNames[type]);
        printer.text().put(" #");
        printer.text().putDecimal(amount == 0 && type != kLeft ? 32 : amount);
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return narrow_ ? "lsl, lsr or asr and an amount" : "lsl, lsr, asr or ror and an amount, or rrx";
    }
    [[nodiscard]] std::vector<std::string> vocabulary() const override {
        return {"lsl", "lsr", "asr", "ror", "rrx"};
    }
    [[nodiscard]] std::vector<std::string_view> partNames() const override { return {"type"}; }

    bool omit(Parser& parser, const Operand& operand) const override {
        return store(parser, operand, kLeft, 0);
    }
    [[nodiscard]] bool isDefault(const Instruction& instruction, const Operand& operand) const override {
        return instruction.get(operand) == 0 && instruction.get(operand, kType) == kLeft;
    }

private:
    bool store(Parser& parser, const Operand& operand, uint32_t type, uint32_t amount) const {
        // With no shift, the 16-bit encoding is a `movs`, which an IT block may not hold.
        const bool plainMove = type == kLeft && amount == 0;
        if (narrow_ && (type == kRotate || (plainMove && parser.context().block.open())))
            return parser.fail(parser.operandSpan(), "this shift needs a 32-bit encoding");
        return parser.set(operand, amount) && parser.set(operand, kType, type);
    }

    bool narrow_;
};

}  // namespace

std::unique_ptr<OperandKind> makeRegisterShift(const Setting& settings, SharedTables& /*tables*/) {
    return std::make_unique<RegisterShift>(settings);
}

}  // namespace isax::arm
