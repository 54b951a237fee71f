#include "core/model/bits.h"
#include "core/operands/arm/factories.h"
#include "core/operands/arm/syntax.h"

namespace isax::arm {
namespace {

constexpr unsigned kAfter = 1;

/// The place where a branch future takes effect, a few halfwords ahead. With `follows`, it is the
/// instruction that follows that place, and the field says how long the one between is.
class BranchPoint final : public OperandKind {
public:
    explicit BranchPoint(bool follows) : follows_(follows) {}

    bool parse(Parser& parser, const Operand& operand) const override {
        if (!parser.atName() && !startConstant(parser, operand)) return false;
        const std::optional<Value> target = parser.symbolic();
        if (!target) return false;
        const std::optional<int64_t> offset =
            target->absolute() ? target->number
                               : parser.distanceTo(*target, parser.context().address + kPipeline);
        if (!offset)
            return parser.fail(parser.operandSpan(), "this must be a local label in the same section");
        const int64_t least = leastOf(parser.instruction(), operand);
        const int64_t most = mostOf(parser.instruction(), operand);
        if (*offset < least || *offset > most || *offset % 2 != 0) {
            return parser.fail(parser.operandSpan(), "the offset {} must be even and from {} to {}{}",
                               *offset, least, most,
                               follows_ ? ": one instruction past the branch point" : "");
        }
        return parser.set(operand,
                          static_cast<uint32_t>(*offset - originOf(parser.instruction(), operand)) / 2);
    }

    void print(Printer& printer, const Operand& operand) const override {
        const int64_t offset = offsetOf(printer.instruction(), operand);
        if (offset == 0) printer.reserved(operand);
        printer.text().put('#');
        printer.text().putDecimal(offset);
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return follows_ ? "a label or an offset, 2 or 4 bytes past the branch point"
                        : "a label, or an even offset from #2 to #30";
    }
    [[nodiscard]] std::vector<std::string_view> partNames() const override { return {"after"}; }
    [[nodiscard]] bool admits(uint32_t value) const override { return follows_ || value != 0; }

private:
    [[nodiscard]] int64_t originOf(const Instruction& instruction, const Operand& operand) const {
        return follows_ ? int64_t{instruction.get(operand, kAfter)} * 2 + 2 : 0;
    }
    [[nodiscard]] int64_t offsetOf(const Instruction& instruction, const Operand& operand) const {
        return originOf(instruction, operand) + int64_t{instruction.get(operand)} * 2;
    }
    [[nodiscard]] int64_t leastOf(const Instruction& instruction, const Operand& operand) const {
        return follows_ ? originOf(instruction, operand) : 2;
    }
    [[nodiscard]] int64_t mostOf(const Instruction& instruction, const Operand& operand) const {
        return originOf(instruction, operand) + int64_t{lowMask(instruction.widthOf(operand))} * 2;
    }

    bool follows_;
};

}  // namespace

std::unique_ptr<OperandKind> makeBranchPoint(const Setting& settings, SharedTables& /*tables*/) {
    settings.allowOnly({"kind", "doc", "follows"});
    return std::make_unique<BranchPoint>(settings.booleanOr("follows"));
}

}  // namespace isax::arm
