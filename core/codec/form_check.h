#pragma once

#include "core/codec/isa.h"

namespace isax {

/// What holds across operands, for the assembler and the decoder alike: the open block, then the form's
/// rules.
inline void checkForm(const Isa& isa, const Instruction& instruction, const Context& context,
                      Findings& findings) {
    const BoundLayout& bound = isa.bound(*instruction.form);
    if (context.block.open() && bound.servesBlock != context.block.kind) {
        findings.flag(Status::Unpredictable, nullptr, "{} cannot be predicated by the open {} block",
                      instruction.form->name, context.block.name());
    }
    for (const auto& rule : bound.rules) rule->check(instruction, context, findings);
}

/// The context after an instruction, which may have no form.
inline Context contextAfter(const Isa& isa, const Instruction& instruction, const Context& context) {
    const Operand* opener = instruction.form != nullptr ? isa.bound(*instruction.form).blockOpener : nullptr;
    return {context.address + instruction.size, opener != nullptr
                                                    ? isa.kindOf(*opener).openedBlock(instruction, *opener)
                                                    : context.block.advanced()};
}

}  // namespace isax
