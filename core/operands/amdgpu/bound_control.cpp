#include "core/operands/amdgpu/factories.h"
#include "core/operands/amdgpu/syntax.h"

namespace isax::amdgpu {
namespace {

/// `bound_ctrl:0` was the first spelling of the set bit, naming the zero that is read, so 0 and 1 both set it
/// where `zero_sets`.
class BoundControl final : public OperandKind {
public:
    explicit BoundControl(bool zeroSets) : zeroSets_(zeroSets) {}

    bool parse(Parser& parser, const Operand& operand) const override {
        const auto value = takeInRange(parser, operand.name, 0, 1);
        return value && parser.set(operand, zeroSets_ || *value != 0 ? 1 : 0);
    }

    void print(Printer& printer, const Operand& operand) const override {
        printer.text().putDecimal(printer.get(operand));
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return "1";
    }
    [[nodiscard]] std::vector<std::string> vocabulary() const override { return {"1"}; }

private:
    bool zeroSets_;
};

}  // namespace

std::unique_ptr<OperandKind> makeBoundControl(const Setting& settings, SharedTables& /*tables*/) {
    settings.allowOnly({"kind", "doc", "zero_sets"});
    return std::make_unique<BoundControl>(settings.find("zero_sets") != nullptr);
}

}  // namespace isax::amdgpu
