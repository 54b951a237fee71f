#include "core/analysis/meaning.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/codec/decoder.h"
#include "core/codec/form_printer.h"

namespace isax {
namespace {

/// What one of a class's tables, `same_as` or `near`, says about a value.
std::optional<std::string> saidOf(const Setting& operandClass, std::string_view table,
                                  std::string_view text) {
    const Setting* entries = operandClass.find(table);
    const Setting* entry = entries != nullptr ? entries->find(text) : nullptr;
    return entry != nullptr ? std::optional(entry->text()) : std::nullopt;
}

/// The value as this layout writes it, where `same_as` gives it another text or another operand.
OperandText respelled(const Isa& isa, const Layout& layout, const Meaning::Value& value) {
    const Operand* own = layout.findOperand(value.operand.name);
    for (const Operand& operand : layout.operands) {
        if (own != nullptr ? &operand != own : value.operand.text != value.operand.name) continue;
        for (const Setting& entry : isa.classOf(operand).entriesOf("same_as")) {
            if (entry.text() == value.operand.text) return {operand.name, entry.key};
        }
    }
    if (value.sameAs.empty()) return value.operand;
    if (own == nullptr) return {value.sameAs, value.sameAs};
    return isa.classOf(*own).find("same_as") != nullptr ? value.operand
                                                        : OperandText{own->name, value.sameAs};
}

}  // namespace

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
    Meaning meaning{
        isa.identityOf(form).id, chosen ? form.variant : "", {}, std::string(isa.secondIdOf(form))};
    for (const Operand& operand : instruction.layout->operands) {
        if (!operand.tiedTo.empty()) continue;
        const bool isDefault =
            operand.optional && !operand.required && isa.kindOf(operand).isDefault(instruction, operand);
        if (isDefault && operand.modifier) continue;
        std::string text = printOperand(isa, instruction, operand, context, Notation::Portable);
        // Other operands have said all that this one does.
        if (operand.modifier && text.empty() && isa.classOf(operand).booleanOr("repeats_halves")) continue;
        const bool unconditional = text.empty() && isa.kindOf(operand).servesBlock() != Block::Kind::None;
        const Setting& operandClass = isa.classOf(operand);
        meaning.values.push_back({{operand.name, text},
                                  unconditional || (isDefault && operand.implicitRegister.empty()),
                                  saidOf(operandClass, "same_as", text).value_or(""),
                                  saidOf(operandClass, "near", text)});
    }
    return meaning;
}

std::expected<Meaning, std::string> commutedMeaning(const Isa& isa, const Instruction& instruction,
                                                    const Context& context) {
    const std::string& name = instruction.form->name;
    const std::string& partner = isa.identityOf(*instruction.form).commutesTo;
    if (instruction.form->second) {
        return std::unexpected(
            name + " is half of a pair, whose sources are not commuted: their banks decide their order");
    }
    if (partner.empty()) {
        return std::unexpected(
            name + " is not commutable: no instruction gives its result with the sources exchanged");
    }
    Instruction swapped = instruction;
    for (const Operand& operand : instruction.layout->operands) {
        if (operand.commutesAt >= 0 && instruction.get(operand) != operand.commutesAt) {
            return std::unexpected(fmt::format("{} with {} is not commutable: only src0 is read across lanes",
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
    if (!exchanged) return std::unexpected("this form of " + name + " has no two sources to exchange");
    return meaning;
}

std::vector<const Form*> formsFor(const Isa& isa, const Meaning& meaning) {
    std::vector<const Form*> forms;
    for (const Form* form : isa.formsOf(meaning.id)) {
        if (isa.identityOf(*form).id == meaning.id && isa.secondIdOf(*form) == meaning.secondId)
            forms.push_back(form);
    }
    return forms;
}

std::expected<Assembled, std::string> express(const Isa& isa, const Form& form, const Meaning& meaning,
                                              const Context& context) {
    const Layout& layout = isa.layoutOf(form);
    std::vector<OperandText> given;
    for (const Meaning::Value& value : meaning.values) {
        const Operand* operand = layout.findOperand(value.operand.name);
        if (value.isDefault && operand == nullptr) continue;
        if (operand != nullptr && value.gist &&
            saidOf(isa.classOf(*operand), "near", value.operand.text).value_or(*value.gist) != *value.gist) {
            return std::unexpected(fmt::format("{} has another meaning", value.operand.text));
        }
        given.push_back(respelled(isa, layout, value));
    }
    auto assembled = assembleForm(isa, form, given, context);
    if (!assembled) return assembled;
    if (assembled->warned) return std::unexpected(assembled->warning);
    for (const OperandText& wanted : given) {
        const std::string held = printOperand(isa, assembled->instruction, *layout.findOperand(wanted.name),
                                              context, Notation::Portable);
        if (held != wanted.text)
            return std::unexpected(fmt::format("{} {} would become {}", wanted.name, wanted.text, held));
    }
    return assembled;
}

std::expected<Assembled, std::string> express(const Isa& isa, const Meaning& meaning,
                                              const Context& context) {
    std::vector<const Form*> forms = formsFor(isa, meaning);
    if (forms.empty()) return std::unexpected("there is no " + meaning.id);
    std::ranges::stable_partition(forms, [&](const Form* form) { return form->variant == meaning.variant; });
    std::ranges::stable_partition(forms, [](const Form* form) { return !form->alias; });

    const auto lacking = [&](const Form* form) {
        return std::ranges::count_if(meaning.values, [&](const Meaning::Value& value) {
            return isa.layoutOf(*form).findOperand(value.operand.name) == nullptr;
        });
    };
    const Form* blamed = nullptr;
    std::string firstError;
    for (const Form* form : forms) {
        auto assembled = express(isa, *form, meaning, context);
        if (assembled) return assembled;
        if (blamed != nullptr && (form->variant != blamed->variant || lacking(form) >= lacking(blamed)))
            continue;
        blamed = form;
        firstError = std::move(assembled.error());
    }
    return std::unexpected(firstError);
}

std::string textOf(const Isa& isa, const Assembled& assembled, const Context& context) {
    Decoded decoded;
    readBack(isa, assembled, context, decoded);
    return std::string(decoded.text.view());
}

}  // namespace isax
