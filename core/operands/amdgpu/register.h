#pragma once

#include <memory>

#include "core/operands/amdgpu/register_file.h"

namespace isax::amdgpu {

/// A register or tuple of a fixed size. The field's width says how the code is stored: eight bits of a
/// VGPR-only class hold the VGPR's number, and fewer than seven hold an aligned scalar's upper bits.
class RegisterKind : public OperandKind {
public:
    RegisterKind(const Setting& settings, SharedTables& tables, unsigned accumulatorPart = 2);

    bool parse(Parser& parser, const Operand& operand) const override;
    void print(Printer& printer, const Operand& operand) const override;
    [[nodiscard]] std::string accepts(const Layout& layout, const Operand& operand) const override;
    [[nodiscard]] std::vector<std::string_view> partNames() const override { return {"named", "acc"}; }
    [[nodiscard]] bool printsAlone() const override { return true; }
    [[nodiscard]] std::vector<std::string> vocabulary() const override;
    [[nodiscard]] RegisterRange registers(const Instruction& instruction,
                                          const Operand& operand) const override;

    /// The operand code, however the fields store it.
    [[nodiscard]] virtual unsigned code(const Instruction& instruction, const Operand& operand) const;
    [[nodiscard]] const RegisterFile& file() const { return *file_; }
    [[nodiscard]] uint8_t groups() const { return groups_; }
    [[nodiscard]] uint16_t dwords() const { return dwords_; }
    /// Reads a register of this class, which must come next.
    std::optional<Register> takeRegister(Parser& parser, const Operand& operand) const;

protected:
    /// Fails with "src1 of the _e32 encoding must be a VGPR".
    bool refuse(Parser& parser, const Operand& operand) const;
    void printRegister(Printer& printer, const Operand& operand, unsigned code) const;
    [[nodiscard]] unsigned toField(unsigned code, unsigned width) const;
    [[nodiscard]] unsigned fromField(unsigned value, unsigned width) const;
    /// The AGPR that a VGPR's code stands for, where the class or the operand's `acc` part says so.
    [[nodiscard]] unsigned inItsFile(const Instruction& instruction, const Operand& operand,
                                     unsigned code) const;

private:
    /// An operand with an `acc` part takes AGPRs wherever its class takes VGPRs.
    [[nodiscard]] unsigned groupsOf(const Operand& operand) const;
    [[nodiscard]] bool excludes(unsigned code) const;
    [[nodiscard]] unsigned implicitCode(const Operand& operand) const;

    std::shared_ptr<const RegisterFile> file_;
    uint8_t groups_;
    uint16_t dwords_;
    unsigned accumulatorPart_;
    std::string called_;  ///< What a refusal asks for, where a list of registers would not explain it.
    std::vector<std::string> excludedNames_;
    std::vector<Register> excluded_;
    std::optional<unsigned> off_;
};

}  // namespace isax::amdgpu
