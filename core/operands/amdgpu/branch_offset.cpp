#include "core/operands/amdgpu/factories.h"
#include "core/operands/amdgpu/syntax.h"

namespace isax::amdgpu {
namespace {

/// A signed count of dwords from the next instruction, printed as its unsigned bits.
class BranchOffset final : public OperandKind {
public:
    bool parse(Parser& parser, const Operand& operand) const override {
        return parseBits(parser, operand, true);
    }

    void print(Printer& printer, const Operand& operand) const override {
        printer.text().putDecimal(printer.get(operand));
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return "a signed 16-bit offset in dwords from the next instruction";
    }
};

}  // namespace

std::unique_ptr<OperandKind> makeBranchOffset(const Setting& settings, SharedTables& /*tables*/) {
    settings.allowOnly({"kind", "doc"});
    return std::make_unique<BranchOffset>();
}

}  // namespace isax::amdgpu
