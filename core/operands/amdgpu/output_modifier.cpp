#include <array>

#include "core/operands/amdgpu/factories.h"

namespace isax::amdgpu {
namespace {

constexpr std::array<std::string_view, 4> kSpellings{"mul:1", "mul:2", "mul:4", "div:2"};

/// Scales a floating-point result.
class OutputModifier final : public OperandKind {
public:
    [[nodiscard]] std::vector<std::string> keywords(const Operand& /*operand*/) const override {
        return {"mul", "div"};
    }
    [[nodiscard]] std::vector<std::string> vocabulary() const override {
        return {kSpellings.begin() + 1, kSpellings.end()};
    }
    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return "mul:2, mul:4 or div:2";
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        const bool divides = parser.takeWord() == "div";
        if (!parser.expect(':')) return false;
        const auto factor = parser.expression();
        if (!factor) return false;
        if (*factor == 1) return parser.set(operand, 0);
        if (*factor == 2) return parser.set(operand, divides ? 3 : 1);
        if (*factor == 4 && !divides) return parser.set(operand, 2);
        return parser.fail(parser.operandSpan(), "the result can be scaled only by mul:2, mul:4 or div:2");
    }

    void print(Printer& printer, const Operand& operand) const override {
        printer.text().put(kSpellings[printer.get(operand) % kSpellings.size()]);
    }
};

}  // namespace

std::unique_ptr<OperandKind> makeOutputModifier(const Setting& settings, SharedTables& /*tables*/) {
    settings.allowOnly({"kind", "doc"});
    return std::make_unique<OutputModifier>();
}

}  // namespace isax::amdgpu
