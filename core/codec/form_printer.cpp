#include "core/codec/form_printer.h"

#include <algorithm>

namespace isax {
namespace {

bool atDefault(const Instruction& instruction, const PrintStep& step) {
    return step.operand == nullptr ||
           (!step.operand->required && step.kind->isDefault(instruction, *step.operand));
}

}  // namespace

void printInstruction(Printer& printer, OperandSpans* spans) {
    const Instruction& instruction = printer.instruction();
    const Form& form = *instruction.form;
    const std::span<const PrintStep> steps = printer.isa().bound(form).printSteps;
    TextBuffer& text = printer.text();

    text.put(form.name);
    if (form.suffixPrinted) text.put(form.suffix);
    for (auto step = steps.begin(); step != steps.end(); ++step) {
        if (step->action == PrintStep::Action::Modifier && step->kind->isDefault(instruction, *step->operand))
            continue;
        text.put(step->text);
        if (step->operand != nullptr) {
            const uint32_t begin = text.size();
            step->kind->print(printer, *step->operand);
            if (spans != nullptr)
                spans->operands[step->operand->index] = {begin - step->keyLength, text.size()};
        } else if (step->action == PrintStep::Action::Group) {
            const auto end = steps.begin() + step->groupEnd;
            if (std::all_of(step, end, [&](const PrintStep& each) { return atDefault(instruction, each); }))
                step = end - 1;
        }
    }
    if (spans != nullptr)
        spans->mnemonic.end = static_cast<uint32_t>(std::min<size_t>(text.view().find(' '), text.size()));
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
