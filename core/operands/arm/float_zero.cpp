#include "core/operands/arm/factories.h"
#include "core/operands/arm/syntax.h"

namespace isax::arm {
namespace {

/// The zero of a comparison, `#0` or `#0.0`. It has no bits.
class FloatZero final : public OperandKind {
public:
    bool parse(Parser& parser, const Operand& operand) const override {
        if (!startConstant(parser, operand)) return false;
        std::optional<double> value = parser.takeReal();
        if (!value) value = parser.expression();
        if (!value) return false;
        return *value == 0 || parser.fail(parser.operandSpan(), "the only constant allowed here is 0");
    }

    void print(Printer& printer, const Operand& /*operand*/) const override { printer.text().put("#0"); }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return "#0";
    }
};

}  // namespace

std::unique_ptr<OperandKind> makeFloatZero(const Setting& settings, SharedTables& /*tables*/) {
    settings.allowOnly({"kind", "doc"});
    return std::make_unique<FloatZero>();
}

}  // namespace isax::arm
