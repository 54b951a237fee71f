#include "core/codec/form_printer.h"

#include <algorithm>
#include <bit>

namespace isax {
namespace {

bool atDefault(const Instruction& instruction, const PrintStep& step) {
    return step.operand == nullptr ||
           (!step.operand->required && step.kind->isDefault(instruction, *step.operand));
}

/// Null where the kind must print it.
const ShortText* keptText(const Instruction& instruction, const PrintStep& step) {
    if (step.texts == nullptr) return nullptr;
    for (uint32_t fields = step.otherParts; fields != 0; fields &= fields - 1) {
        if (instruction.values[std::countr_zero(fields)] != 0) return nullptr;
    }
    const ShortText& text = step.texts[instruction.values[step.field]];
    return text.size() != 0 ? &text : nullptr;
}

}  // namespace

void printInstruction(Printer& printer, OperandSpans* spans) {
    const Instruction& instruction = printer.instruction();
    const Form& form = *instruction.form;
    const std::span<const PrintStep> steps = printer.isa().bound(form).printSteps;
    TextBuffer& text = printer.text();

    const bool native = !printer.portable();

    text.put(form.name);
    if (form.suffixPrinted) text.put(form.suffix);
    for (auto step = steps.begin(); step != steps.end(); ++step) {
        if (step->action == PrintStep::Action::Modifier && step->kind->isDefault(instruction, *step->operand))
            continue;
        text.put(step->text);
        if (step->operand != nullptr) {
            const uint32_t begin = text.size();
            if (const ShortText* kept = native ? keptText(instruction, *step) : nullptr) {
                text.put(*kept);
            } else {
                step->kind->print(printer, *step->operand);
            }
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
