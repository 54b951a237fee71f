#include "core/model/bits.h"
#include "core/operands/arm/factories.h"
#include "core/operands/arm/syntax.h"

namespace isax::arm {
namespace {

/// A branch's distance in bytes from its own address plus 4. The field counts halfwords in one direction.
class BranchOffset final : public OperandKind {
public:
    explicit BranchOffset(const Setting& settings) : backward_(settings.booleanOr("backward")) {
        settings.allowOnly({"kind", "doc", "backward"});
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        const std::optional<int64_t> offset = takeConstant(parser, operand);
        if (!offset) return false;
        const auto [least, most] = range(*parser.instruction().layout, operand);
        if (*offset < least || *offset > most) {
            return parser.fail(parser.operandSpan(),
                               "the offset {} is out of range: this branch goes {}, from {} to {}", *offset,
                               backward_ ? "backward" : "forward", least, most);
        }
        if (*offset % 2 != 0) {
            return parser.fail(parser.operandSpan(), "the offset {} is not a multiple of 2", *offset);
        }
        return parser.set(operand, static_cast<uint32_t>(*offset / step()));
    }

    void print(Printer& printer, const Operand& operand) const override {
        const int64_t offset = printer.get(operand) * step();
        printer.text().put('#');
        printer.text().putDecimal(offset);
        if (backward_ && offset == 0) {
            printer.findings().flag(Status::Noncanonical, &operand,
                                    "{} is 0, and a backward offset must be negative",
                                    printer.fieldName(operand));
        }
    }

    [[nodiscard]] std::string accepts(const Layout& layout, const Operand& operand) const override {
        const auto [least, most] = range(layout, operand);
        return fmt::format("an even offset from #{} to #{}", least, most);
    }

private:
    [[nodiscard]] int64_t step() const { return backward_ ? -2 : 2; }

    [[nodiscard]] std::pair<int64_t, int64_t> range(const Layout& layout, const Operand& operand) const {
        const int64_t furthest = lowMask(layout.fields[operand.parts[0]].width) * step();
        if (backward_) return {furthest, step()};
        return {0, furthest};
    }

    bool backward_;
};

}  // namespace

std::unique_ptr<OperandKind> makeBranchOffset(const Setting& settings, SharedTables& /*tables*/) {
    return std::make_unique<BranchOffset>(settings);
}

}  // namespace isax::arm
