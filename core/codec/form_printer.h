#pragma once

#include <string>

#include "core/codec/isa.h"
#include "core/codec/printer.h"

namespace isax {

/// Writes a whole instruction by walking its syntax template, and records where its parts went if
/// `spans`, which must be new, is given.
void printInstruction(Printer& printer, OperandSpans* spans = nullptr);

/// One operand's value, without a modifier's key.
std::string printOperand(const Isa& isa, const Instruction& instruction, const Operand& operand,
                         const Context& context, Notation notation = Notation::Native);

}  // namespace isax
