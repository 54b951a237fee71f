#include "core/model/bits.h"
#include "core/operands/amdgpu/constants.h"
#include "core/operands/amdgpu/factories.h"
#include "core/operands/amdgpu/syntax.h"

namespace isax::amdgpu {
namespace {

/// A number of either sign that is printed like a constant: in decimal if small, otherwise in hex.
class Immediate final : public OperandKind {
public:
    explicit Immediate(const Setting& settings)
        : maxDecimal_(settings.integerOr("max_decimal", kMaxInline)) {}

    bool parse(Parser& parser, const Operand& operand) const override {
        return parseBits(parser, operand, true);
    }

    void print(Printer& printer, const Operand& operand) const override {
        const uint32_t bits = printer.get(operand);
        const int64_t value = signExtend(bits, 32);
        if (value >= kMinInline && value <= maxDecimal_) return printer.text().putDecimal(value);
        printer.text().putHex(bits);
    }

    [[nodiscard]] std::string accepts(const Layout& layout, const Operand& operand) const override {
        return fmt::format("a {}-bit integer", layout.fields[operand.parts[0]].width);
    }

private:
    int64_t maxDecimal_;
};

}  // namespace

std::unique_ptr<OperandKind> makeImmediate(const Setting& settings, SharedTables& /*tables*/) {
    settings.allowOnly({"kind", "doc", "max_decimal"});
    return std::make_unique<Immediate>(settings);
}

}  // namespace isax::amdgpu
