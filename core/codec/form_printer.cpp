#include "core/codec/form_printer.h"

namespace isax {
namespace {

void printTraced(Printer& printer, const Operand& operand, OperandSpans& spans) {
    TextBuffer& text = printer.text();
    const uint32_t begin = text.size();
    if (!operand.keys.empty()) {
        text.put(operand.keys.front());
        text.put(':');
    }
    printer.isa().kindOf(operand).print(printer, operand);
    spans.operands[operand.index] = {begin, text.size()};

    const Instruction& instruction = printer.instruction();
    if (operand.copy != kNoField && instruction.values[operand.copy] != instruction.get(operand)) {
        printer.findings().flag(Status::Invalid, &operand, "{} must equal {}",
                                instruction.layout->fields[operand.copy].name, printer.fieldName(operand));
    }
}

bool isShown(const Printer& printer, size_t group) {
    const Layout& layout = *printer.instruction().layout;
    const Piece& opening = layout.syntax[group];
    if (opening.type != Piece::Type::Optional) return opening.type == Piece::Type::AlwaysShown;
    for (size_t at = group + 1; at < opening.index; ++at) {
        if (layout.syntax[at].type != Piece::Type::Operand) continue;
        const Operand& operand = layout.operands[layout.syntax[at].index];
        if (operand.required || !printer.isa().kindOf(operand).isDefault(printer.instruction(), operand))
            return true;
    }
    return false;
}

}  // namespace

void printInstruction(Printer& printer, OperandSpans& spans) {
    const Instruction& instruction = printer.instruction();
    const Form& form = *instruction.form;
    const Layout& layout = *instruction.layout;
    TextBuffer& text = printer.text();

    spans = {};
    text.put(form.name);
    if (form.suffixPrinted) text.put(form.suffix);
    for (size_t at = 0; at < layout.syntax.size(); ++at) {
        const Piece& piece = layout.syntax[at];
        if (piece.type == Piece::Type::Operand) {
            printTraced(printer, layout.operands[piece.index], spans);
        } else if (piece.type == Piece::Type::Space) {
            if (spans.mnemonic.end == 0) spans.mnemonic.end = text.size();
            text.put(' ');
        } else if (piece.type == Piece::Type::Text) {
            for (const char c : piece.text) text.put(c);
        } else if (!isShown(printer, at)) {
            at = piece.index - 1U;
        }
    }
    if (spans.mnemonic.end == 0) spans.mnemonic.end = text.size();

    for (size_t index = printer.isa().bound(form).firstModifier; index < layout.operands.size(); ++index) {
        const Operand& operand = layout.operands[index];
        const bool always = operand.alwaysPrinted || operand.required;
        if (!always && printer.isa().kindOf(operand).isDefault(instruction, operand)) continue;
        text.put(' ');
        printTraced(printer, operand, spans);
    }
}

std::string printOperand(const Isa& isa, const Instruction& instruction, const Operand& operand,
                         const Context& context, Notation notation) {
    TextBuffer text;
    Findings findings(false);
    Printer printer(isa, instruction, context, notation, text, findings);
    isa.kindOf(operand).print(printer, operand);
    return std::string(text.view());
}

}  // namespace isax
