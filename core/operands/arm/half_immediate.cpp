#include "core/operands/arm/factories.h"
#include "core/operands/arm/syntax.h"

namespace isax::arm {
namespace {

constexpr int64_t kLargest = 0xffff;

/// The 16 bits that `movw` and `movt` take: a number, or `:lower16:` or `:upper16:` of an expression.
class HalfImmediate final : public OperandKind {
public:
    explicit HalfImmediate(const Setting& settings)
        : early_(settings.booleanOr("early")), least_(settings.integerOr("min", 0)) {
        settings.allowOnly({"kind", "doc", "early", "min"});
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        const uint32_t start = parser.position();
        parser.take('#');
        if (!early_ && parser.take(':')) return parseHalf(parser, operand);
        parser.moveTo(start);
        const std::optional<int64_t> value =
            early_ ? takeEarlyConstant(parser, operand) : takeConstant(parser, operand);
        if (!value) return false;
        if (*value < 0 || *value > kLargest)
            return parser.fail(parser.operandSpan(), "the constant must be from 0 to 65535, not {}", *value);
        if (*value < least_)
            return parser.fail(parser.operandSpan(), "a constant below {} takes another encoding", least_);
        return parser.set(operand, static_cast<uint32_t>(*value));
    }

    void print(Printer& printer, const Operand& operand) const override {
        printer.text().put('#');
        printer.text().putDecimal(printer.get(operand));
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return early_ ? "0 to 65535" : "#0 to #65535, or :lower16: or :upper16: and a value";
    }

private:
    static bool parseHalf(Parser& parser, const Operand& operand) {
        const bool upper = parser.takeWord("upper16");
        if (!upper && !parser.takeWord("lower16")) return parser.failExpecting("lower16 or upper16");
        if (!parser.expect(':')) return false;
        const std::optional<Value> value = parser.symbolic();
        if (!value) return false;
        if (value->absolute()) {
            if (value->number < INT32_MIN || value->number > UINT32_MAX)
                return parser.fail(parser.operandSpan(), "the value {} does not fit 32 bits", value->number);
            return parser.set(operand, static_cast<uint32_t>((value->number >> (upper ? 16 : 0)) & kLargest));
        }
        // Both halves hold the whole addend, from which the linker works out the carry between them.
        const int64_t addend = addendOf(*value);
        if (addend < INT16_MIN || addend > INT16_MAX) {
            return parser.fail(parser.operandSpan(),
                               "what is added to a symbol here must be from -32768 to 32767, not {}", addend);
        }
        parser.leaveUnresolved();
        return parser.set(operand, static_cast<uint32_t>(addend & kLargest));
    }

    bool early_;
    int64_t least_;
};

}  // namespace

std::unique_ptr<OperandKind> makeHalfImmediate(const Setting& settings, SharedTables& /*tables*/) {
    return std::make_unique<HalfImmediate>(settings);
}

}  // namespace isax::arm
