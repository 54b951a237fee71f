#include "core/operands/amdgpu/factories.h"
#include "core/operands/amdgpu/syntax.h"

namespace isax::amdgpu {
namespace {

constexpr int64_t kDword = 4;

/// A signed count of dwords from the next instruction, printed as its unsigned bits.
class BranchOffset final : public OperandKind {
public:
    bool parse(Parser& parser, const Operand& operand) const override {
        const uint32_t start = parser.tokenStart();
        const std::optional<Value> target = parser.peekWord() == "lit" ? Value{} : parser.symbolic();
        if (!target) return false;
        if (target->absolute()) {
            parser.moveTo(start);
            return parseBits(parser, operand, true);
        }
        const TextSpan span = parser.operandSpan();
        if (target->section == Value::kExternal)
            return parser.fail(span, "there is no label {:.60}", parser.written(span));
        const std::optional<int64_t> distance = parser.distanceTo(*target, parser.context().address + kDword);
        if (!distance) {
            parser.leaveUnresolved();
            return parser.set(operand, 0);
        }
        const int64_t dwords = *distance / kDword;
        if (*distance % kDword != 0 || dwords != static_cast<int16_t>(dwords)) {
            return parser.fail(
                span, "{:.60} is {} bytes away; a branch goes a whole number of dwords, 32,768 at most",
                parser.written(span), *distance);
        }
        return parser.set(operand, static_cast<uint16_t>(dwords));
    }

    [[nodiscard]] std::optional<uint64_t> branchTarget(const Instruction& instruction, const Operand& operand,
                                                       uint64_t address) const override {
        return address + kDword * (1 + static_cast<int16_t>(instruction.get(operand)));
    }

    void print(Printer& printer, const Operand& operand) const override {
        printer.text().putDecimal(printer.get(operand));
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return "a label, or a signed 16-bit offset in dwords from the next instruction";
    }
};

}  // namespace

std::unique_ptr<OperandKind> makeBranchOffset(const Setting& settings, SharedTables& /*tables*/) {
    settings.allowOnly({"kind", "doc"});
    return std::make_unique<BranchOffset>();
}

}  // namespace isax::amdgpu
