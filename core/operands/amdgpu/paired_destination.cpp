#include "core/operands/amdgpu/factories.h"
#include "core/operands/amdgpu/register.h"

namespace isax::amdgpu {
namespace {

constexpr unsigned kFirstDestination = 3;

/// The VGPR that the second half of a pair writes. Its low bit is not stored: it is the opposite of the first
/// half's.
class PairedDestination final : public RegisterKind {
public:
    using RegisterKind::RegisterKind;

    [[nodiscard]] std::vector<std::string_view> partNames() const override {
        std::vector<std::string_view> names = RegisterKind::partNames();
        names.resize(kFirstDestination - 1);
        names.emplace_back("first");
        return names;
    }

    [[nodiscard]] unsigned code(const Instruction& instruction, const Operand& operand) const override {
        return kFirstVgpr + (instruction.get(operand) * 2) +
               (~instruction.get(operand, kFirstDestination) & 1U);
    }

    [[nodiscard]] bool printsAlone() const override { return false; }

    bool parse(Parser& parser, const Operand& operand) const override {
        if (!file().comesNext(parser)) return parser.failExpecting(operand);
        const auto range = takeRegister(parser, operand);
        if (!range) return false;
        const unsigned number = range->code - kFirstVgpr;
        const unsigned first = parser.instruction().get(operand, kFirstDestination);
        if (number % 2 == first % 2) {
            return parser.fail(
                parser.operandSpan(),
                "one destination of a pair must be even and the other odd, and v{} and v{} are both {}",
                first, number, number % 2 == 0 ? "even" : "odd");
        }
        return parser.set(operand, number / 2);
    }

    void print(Printer& printer, const Operand& operand) const override {
        printRegister(printer, operand, code(printer.instruction(), operand));
    }
};

}  // namespace

std::unique_ptr<OperandKind> makePairedDestination(const Setting& settings, SharedTables& tables) {
    settings.allowOnly({"kind", "doc", "table", "accepts", "called"});
    return std::make_unique<PairedDestination>(settings, tables);
}

}  // namespace isax::amdgpu
