#include "core/model/bits.h"
#include "core/operands/arm/factories.h"
#include "core/operands/arm/syntax.h"

namespace isax::arm {
namespace {

constexpr unsigned kAddPart = 1;

/// A byte offset, stored as a count of `scale` bytes and a bit that says whether to add it. `#-0` subtracts.
class MemoryOffset final : public OperandKind {
public:
    explicit MemoryOffset(const Setting& settings) : scale_(settings.at("scale").integer()) {
        settings.allowOnly({"kind", "doc", "scale"});
        if (scale_ < 1) settings.reject("scale must be positive");
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        if (!startConstant(parser, operand)) return false;
        const bool minus = parser.peek() == '-';
        const std::optional<int64_t> offset = parser.expression();
        if (!offset) return false;
        const int64_t limit = reach(*parser.instruction().layout, operand);
        const bool add = *offset > 0 || (*offset == 0 && !minus);
        if (!add && !operand.has(kAddPart)) {
            parser.moveTo(parser.operandSpan().begin);
            return parser.failExpecting(operand);
        }
        if (*offset < -limit || *offset > limit) {
            return parser.fail(parser.operandSpan(),
                               "the offset {} is out of range: it must be from {} to {}", *offset,
                               operand.has(kAddPart) ? -limit : 0, limit);
        }
        if (*offset % scale_ != 0) {
            return parser.fail(parser.operandSpan(), "the offset {} is not a multiple of {}", *offset,
                               scale_);
        }
        return parser.set(operand, static_cast<uint32_t>((add ? *offset : -*offset) / scale_)) &&
               setAdd(parser, operand, add);
    }

    void print(Printer& printer, const Operand& operand) const override {
        printer.text().put(adds(printer.instruction(), operand) ? "#" : "#-");
        printer.text().putDecimal(printer.get(operand) * scale_);
    }

    [[nodiscard]] std::string accepts(const Layout& layout, const Operand& operand) const override {
        const std::string steps = scale_ == 1 ? "" : fmt::format(" in steps of {}", scale_);
        return fmt::format("an offset from #{} to #{}{}", operand.has(kAddPart) ? -reach(layout, operand) : 0,
                           reach(layout, operand), steps);
    }
    [[nodiscard]] std::vector<std::string_view> partNames() const override { return {"add"}; }

    bool omit(Parser& parser, const Operand& operand) const override {
        return parser.set(operand, 0) && setAdd(parser, operand, true);
    }
    [[nodiscard]] bool isDefault(const Instruction& instruction, const Operand& operand) const override {
        return instruction.get(operand) == 0 && adds(instruction, operand);
    }

private:
    static bool adds(const Instruction& instruction, const Operand& operand) {
        return !operand.has(kAddPart) || instruction.get(operand, kAddPart) != 0;
    }
    static bool setAdd(Parser& parser, const Operand& operand, bool add) {
        return !operand.has(kAddPart) || parser.set(operand, kAddPart, add ? 1 : 0);
    }

    [[nodiscard]] int64_t reach(const Layout& layout, const Operand& operand) const {
        return lowMask(layout.fields[operand.parts[0]].width) * scale_;
    }

    int64_t scale_;
};

}  // namespace

std::unique_ptr<OperandKind> makeMemoryOffset(const Setting& settings, SharedTables& /*tables*/) {
    return std::make_unique<MemoryOffset>(settings);
}

}  // namespace isax::arm
