#include "core/analysis/meaning.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/codec/decoder.h"
#include "core/codec/form_printer.h"

namespace isax {

Instruction withoutAlias(const Isa& isa, const Instruction& instruction, const Context& context) {
    if (!instruction.form->alias) return instruction;
    Decoded decoded;
    readBack(isa, {instruction, bitsOf(isa, instruction)}, context, decoded);
    return decoded.instruction;
}

Meaning meaningOf(const Isa& isa, const Instruction& instruction, const Context& context) {
    const Form& form = *instruction.form;
    // A suffix that is not printed was nobody's choice.
    const bool chosen = form.suffixPrinted || form.suffix.empty();
    Meaning meaning{isa.identityOf(form).id, chosen ? form.variant : ""};
    for (const Operand& operand : instruction.layout->operands) {
        if (!operand.tiedTo.empty()) continue;
        const bool isDefault =
            operand.optional && !operand.required && isa.kindOf(operand).isDefault(instruction, operand);
        if (isDefault && operand.modifier) continue;
        std::string text = printOperand(isa, instruction, operand, context, Notation::Portable);
        // Other operands have said all that this one does.
        if (operand.modifier && text.empty() && isa.classOf(operand).booleanOr("repeats_halves")) continue;
        const bool unconditional = text.empty() && isa.kindOf(operand).servesBlock() != Block::Kind::None;
        meaning.values.push_back({{operand.name, std::move(text)},
                                  unconditional || (isDefault && operand.implicitRegister.empty())});
    }
    return meaning;
}

tl::expected<Meaning, std::string> commutedMeaning(const Isa& isa, const Instruction& instruction,
                                                   const Context& context) {
    const std::string& name = instruction.form->name;
    const std::string& partner = isa.identityOf(*instruction.form).commutesTo;
    if (partner.empty()) {
        return tl::unexpected(
            name + " is not commutable: no instruction gives its result with the sources exchanged");
    }
    Instruction swapped = instruction;
    for (const Operand& operand : instruction.layout->operands) {
        if (operand.commutesAt >= 0 && instruction.get(operand) != operand.commutesAt) {
            return tl::unexpected(fmt::format("{} with {} is not commutable: only src0 is read across lanes",
                                              name, printOperand(isa, instruction, operand, context)));
        }
        isa.kindOf(operand).swapSources(swapped, operand);
    }

    Meaning meaning = meaningOf(isa, swapped, context);
    meaning.id = partner;
    bool exchanged = false;
    for (const auto& [first, second] : isa.dialect().commutedOperands) {
        if (instruction.layout->findOperand(first) == nullptr ||
            instruction.layout->findOperand(second) == nullptr)
            continue;
        exchanged = true;
        for (Meaning::Value& value : meaning.values) {
            std::string& operand = value.operand.name;
            if (operand == first || operand == second) operand = operand == first ? second : first;
        }
    }
    if (!exchanged) return tl::unexpected("this form of " + name + " has no two sources to exchange");
    return meaning;
}

tl::expected<Assembled, std::string> express(const Isa& isa, const Form& form, const Meaning& meaning,
                                             const Context& context) {
    const Layout& layout = isa.layoutOf(form);
    std::vector<OperandText> given;
    for (const Meaning::Value& value : meaning.values) {
        if (!value.isDefault || layout.findOperand(value.operand.name) != nullptr)
            given.push_back(value.operand);
    }
    auto assembled = assembleForm(isa, form, given, context);
    if (!assembled) return assembled;
    if (assembled->warned) return tl::unexpected(assembled->warning);
    for (const OperandText& wanted : given) {
        const std::string held = printOperand(isa, assembled->instruction, *layout.findOperand(wanted.name),
                                              context, Notation::Portable);
        if (held != wanted.text)
            return tl::unexpected(fmt::format("{} {} would become {}", wanted.name, wanted.text, held));
    }
    return assembled;
}

tl::expected<Assembled, std::string> express(const Isa& isa, const Meaning& meaning, const Context& context) {
    const auto all = isa.formsOf(meaning.id);
    std::vector<const Form*> forms(all.begin(), all.end());
    if (forms.empty()) return tl::unexpected("there is no " + meaning.id);
    std::ranges::stable_partition(forms, [&](const Form* form) { return form->variant == meaning.variant; });
    std::ranges::stable_partition(forms, [](const Form* form) { return !form->alias; });

    std::string firstError;
    for (const Form* form : forms) {
        auto assembled = express(isa, *form, meaning, context);
        if (assembled) return assembled;
        if (firstError.empty()) firstError = std::move(assembled.error());
    }
    return tl::unexpected(firstError);
}

std::string textOf(const Isa& isa, const Assembled& assembled, const Context& context) {
    Decoded decoded;
    readBack(isa, assembled, context, decoded);
    return std::string(decoded.text.view());
}

}  // namespace isax
