#include "core/model/bits.h"
#include "core/operands/amdgpu/factories.h"
#include "core/operands/amdgpu/register.h"

namespace isax::amdgpu {
namespace {

/// Part 1 belongs to the register within.
constexpr unsigned kEnable = 3;

/// A VGPR to export, or `off`, which clears its enable bits.
class ExportSource final : public OperandKind {
public:
    ExportSource(const Setting& settings, SharedTables& tables) : vgpr_(settings, tables) {}

    [[nodiscard]] std::vector<std::string_view> partNames() const override {
        return {"named", "acc", "enable"};
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        if (parser.isSet(operand, kEnable)) return parseRepeat(parser, operand);
        const bool off = parser.takeWord("off");
        const uint32_t enable = off ? 0 : lowMask(parser.instruction().widthOf(operand, kEnable));
        if (!(off ? parser.set(operand, 0) : vgpr_.parse(parser, operand))) return false;
        return parser.set(operand, kEnable, enable);
    }

    void print(Printer& printer, const Operand& operand) const override {
        const uint32_t enable = printer.get(operand, kEnable);
        if (enable != 0) {
            vgpr_.print(printer, operand);
        } else {
            printer.text().put("off");
        }
        if (enable == 0 && printer.get(operand) != 0) {
            printer.findings().flag(Status::Noncanonical, &operand, "{} is ignored, since {} is zero",
                                    printer.fieldName(operand), printer.fieldName(operand, kEnable));
        } else if (enable != 0 && enable != lowMask(printer.instruction().widthOf(operand, kEnable))) {
            printer.findings().flag(Status::Noncanonical, &operand,
                                    "{} enables only half of a compressed register",
                                    printer.fieldName(operand, kEnable));
        }
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return "a VGPR or off";
    }
    [[nodiscard]] std::vector<std::string> vocabulary() const override { return {"off"}; }

    [[nodiscard]] RegisterRange registers(const Instruction& instruction,
                                          const Operand& operand) const override {
        return instruction.get(operand, kEnable) != 0 ? vgpr_.registers(instruction, operand)
                                                      : RegisterRange{};
    }

private:
    /// A compressed register is written twice, and only the first mention has bits.
    bool parseRepeat(Parser& parser, const Operand& operand) const {
        RegisterRange written;
        if (!parser.takeWord("off")) {
            if (!vgpr_.file().comesNext(parser)) return parser.failExpecting(operand);
            const auto range = vgpr_.takeRegister(parser, operand);
            if (!range) return false;
            written = {'v', static_cast<uint16_t>(range->code - kFirstVgpr), 1};
        }
        if (written != registers(parser.instruction(), operand)) {
            parser.findings().warn("with compr, {} only repeats the source before it, so {} is ignored",
                                   operand.name, parser.written(parser.operandSpan()));
        }
        return true;
    }

    RegisterKind vgpr_;
};

}  // namespace

std::unique_ptr<OperandKind> makeExportSource(const Setting& settings, SharedTables& tables) {
    settings.allowOnly({"kind", "doc", "table", "accepts"});
    return std::make_unique<ExportSource>(settings, tables);
}

}  // namespace isax::amdgpu
