#include "core/codec/operand_texts.h"

#include "core/codec/isa.h"

namespace isax {

const ShortText* OperandTexts::of(const Isa& isa, const Layout& layout, const Operand& operand) {
    constexpr unsigned kWidest = 9;
    const OperandKind& kind = isa.kindOf(operand);
    const uint8_t width = operand.has(0) ? layout.fields[operand.parts[0]].width : 0;
    if (width > kWidest || !kind.printsAlone()) return nullptr;

    uint32_t bound = 0;
    uint32_t trailing = 0;
    for (unsigned part = 0; part < kMaxParts; ++part) {
        if (!operand.has(part)) continue;
        const bool trails = layout.trails(operand.parts[part]);
        bound |= 1U << (trails ? kMaxParts + part : part);
        if (trails) trailing |= 1U << operand.parts[part];
    }
    if (layout.trails(operand.parts[0])) return nullptr;
    std::vector<ShortText>& table =
        tables_[{operand.operandClass, width, bound, operand.defaultValue, operand.implicitRegister}];
    if (!table.empty()) return table.data();

    table.resize(size_t{1} << width);
    const Form form;
    const Context context;
    Instruction instruction{&form, &layout};
    TextBuffer text;
    for (uint32_t value = 0; value < table.size(); ++value) {
        instruction.put(operand, 0, value);
        text.truncate(0);
        Findings findings(false);
        Printer printer(isa, instruction, context, Notation::Native, text, findings);
        kind.print(printer, operand);
        if (findings.status() == Status::Valid && !findings.warned() &&
            (printer.fieldsRead() & trailing) == 0 && text.size() <= ShortText::kCapacity)
            table[value] = ShortText(text.view());
    }
    return table.data();
}

}  // namespace isax
