#include "core/model/bits.h"
#include "core/operands/amdgpu/constants.h"
#include "core/operands/amdgpu/factories.h"
#include "core/operands/amdgpu/syntax.h"

namespace isax::amdgpu {
namespace {

/// A constant that is always the literal, whatever its value.
class MandatoryLiteral final : public OperandKind, public ConstantKind {
public:
    explicit MandatoryLiteral(const Setting& settings)
        : constants_(valueTypeFrom(settings.at("type")), {.halves = true}) {}

    bool parse(Parser& parser, const Operand& operand) const override {
        const bool wrapped = takeCall(parser, "lit");
        const auto number = takeNumber(parser, false);
        if (!number || (wrapped && !parser.expect(')'))) return false;
        const auto constant = constants_.encode(parser, *number);
        if (!constant) return false;
        // Unlike a source's literal, this one keeps the sign of a 16-bit integer in its upper half.
        const uint32_t bits =
            number->real ? constant->literal.value_or(0) : static_cast<uint32_t>(number->integer);
        return setSharedLiteral(parser, operand, 0, bits);
    }

    void print(Printer& printer, const Operand& operand) const override {
        const uint32_t bits = printer.get(operand);
        if (constants_.type() != ValueType::F16 || bits <= lowMask(16)) return printer.text().putHex(bits);
        if (signExtend(bits, 16) == signExtend(bits, 32))
            return printer.text().putDecimal(signExtend(bits, 16));
        constants_.printLiteral(printer, operand, bits);
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return "a constant";
    }

    [[nodiscard]] std::optional<ConstantReading> constant(const Isa& isa, const Instruction& instruction,
                                                          const Operand& operand) const override {
        return constants_.readLiteral(isa, *instruction.layout, instruction.get(operand));
    }

private:
    Constants constants_;
};

}  // namespace

std::unique_ptr<OperandKind> makeMandatoryLiteral(const Setting& settings, SharedTables& /*tables*/) {
    settings.allowOnly({"kind", "doc", "type"});
    return std::make_unique<MandatoryLiteral>(settings);
}

}  // namespace isax::amdgpu
