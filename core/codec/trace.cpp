#include "core/codec/trace.h"

#include <algorithm>

#include "core/codec/form_printer.h"
#include "core/codec/unresolved.h"

namespace isax {
namespace {

OperandSpans spansOf(const Isa& isa, const Decoded& decoded, const Context& context) {
    OperandSpans spans;
    if (decoded.text.size() == 0) return spans;
    TextBuffer text;
    Findings findings(false);
    Printer printer(isa, decoded.instruction, context, Notation::Native, text, findings);
    printInstruction(printer, &spans);
    return spans;
}

void traceOperands(const Isa& isa, const Decoded& decoded, Trace& result) {
    const OperandSpans spans = spansOf(isa, decoded, result.context);
    result.mnemonic = spans.mnemonic;
    const Layout& layout = *decoded.instruction.layout;
    for (const Operand& operand : layout.operands) {
        const Operand& holder = operand.tiedTo.empty() ? operand : *layout.findOperand(operand.tiedTo);
        const Setting& operandClass = isa.classOf(operand);
        result.operands.push_back({
            .name = operand.name,
            .role = operand.role,
            .className = operandClass.key,
            .access = operand.access,
            .modifier = operand.modifier,
            .value = printOperand(isa, decoded.instruction, holder, result.context),
            .text = spans.operands[operand.index],
            .tiedTo = operand.tiedTo,
            .accepts = isa.kindOf(holder).accepts(layout, holder),
            .doc = operand.note != 0 ? isa.note(operand.note) : operandClass.textOr("doc"),
        });
    }
}

/// Names the operand that a field belongs to. Of several that share it, such as a literal's, the one that
/// reads it.
void linkOperand(const Isa& isa, FieldIndex field, const Trace& result, Link& link) {
    for (const Operand& operand : result.instruction.layout->operands) {
        const auto* part = std::ranges::find(operand.parts, field);
        if (part == operand.parts.end() && operand.copy != field) continue;

        TextBuffer text;
        Findings findings(false);
        Printer printer(isa, result.instruction, result.context, Notation::Native, text, findings);
        isa.kindOf(operand).print(printer, operand);
        const bool reads = ((printer.fieldsRead() >> field) & 1U) != 0;
        if (link.operand && !reads) continue;

        link.operand = operand.index;
        const bool isValue =
            part == operand.parts.begin() || operand.copy == field || link.bits[0].width() > 8;
        const bool silent = operand.modifier && result.operands[operand.index].text.empty();
        link.meaning = isValue && !silent && findings.status() != Status::Invalid ? text.view() : "";
        if (reads) return;
    }
}

void traceFields(const Isa& isa, Trace& result) {
    const Layout& layout = *result.instruction.layout;
    const Form& form = *result.instruction.form;
    bool pastOpcode = false;
    for (size_t index = 0; index < layout.fields.size(); ++index) {
        const Field& field = layout.fields[index];
        if (field.bits.empty() || field.bits.front().high >= result.instruction.size * 8) continue;
        Link link{field.name, field.use, field.bits, result.bits.read(field.bits)};
        link.doc = isa.note(field.note);
        if (field.use == FieldUse::Operand) linkOperand(isa, static_cast<FieldIndex>(index), result, link);
        if (field.use == FieldUse::Opcode) {
            link.meaning = pastOpcode && form.second ? form.second->name : form.name;
            pastOpcode = true;
        }
        if (field.use == FieldUse::Fixed && field.bits.front().high == 31) link.meaning = layout.format;
        result.links.push_back(std::move(link));
    }
    std::ranges::sort(result.links, {}, [](const Link& link) {
        const unsigned high = std::ranges::max(link.bits, {}, &BitSpan::high).high;
        return std::pair(high / 32, 31 - high % 32);
    });
}

void showUnresolved(TextSpan written, std::string_view statement, Trace& result) {
    result.unresolved = written.in(statement);
    result.notes.push_back(unresolvedNote(result.unresolved) + ".");
    const auto operand = std::ranges::find_if(
        result.operands, [&](const TracedOperand& each) { return each.source.contains(written.begin); });
    if (operand == result.operands.end() || operand->text.empty()) return;
    const TextSpan shown = operand->text;
    operand->value = operand->source.in(statement);
    result.text.replace(shown.begin, shown.end - shown.begin, operand->value);
    const auto growth = static_cast<uint32_t>(operand->value.size()) - (shown.end - shown.begin);
    for (TracedOperand& each : result.operands) {
        if (each.text.begin > shown.begin) each.text.begin += growth;
        if (each.text.end >= shown.end) each.text.end += growth;
    }
    for (Link& link : result.links) {
        if (link.operand == static_cast<size_t>(operand - result.operands.begin()))
            link.meaning = "unresolved";
    }
}

void traceUnknown(Trace& result) {
    const auto bitCount = static_cast<unsigned>(result.bytes.size() * 8);
    for (unsigned low = 0; low < bitCount; low += 32) {
        const std::vector<BitSpan> bits{
            {static_cast<uint8_t>(std::min(low + 32, bitCount) - 1), static_cast<uint8_t>(low)}};
        result.links.push_back({.name = "UNKNOWN",
                                .use = FieldUse::Ignored,
                                .bits = bits,
                                .value = result.bits.read(bits),
                                .doc = result.reason});
    }
}

Trace traceDecoded(const Isa& isa, const Decoded& decoded, const Context& context,
                   std::span<const uint8_t> bytes) {
    Trace result{.isa = &isa,
                 .instruction = decoded.instruction,
                 .context = {context.address, context.block},
                 .next = decoded.next,
                 .bits = decoded.bits,
                 .bytes = {bytes.begin(), bytes.begin() + decoded.instruction.size},
                 .text = std::string(decoded.text.view()),
                 .status = decoded.status,
                 .reason = decoded.reason};
    const Form* form = decoded.instruction.form;
    if (form == nullptr) {
        traceUnknown(result);
        return result;
    }
    const Identity& identity = isa.identityOf(*form);
    result.id = identity.id;
    result.reads = decoded.instruction.layout->implicitReads;
    result.writes = decoded.instruction.layout->implicitWrites;
    if (identity.hasTrait("vector")) result.tailPredicable = identity.hasTrait("tail_predicable");
    if (form->note != 0) result.notes.push_back(isa.note(form->note));
    traceOperands(isa, decoded, result);
    traceFields(isa, result);
    return result;
}

}  // namespace

const Link* Trace::atBit(unsigned bit) const {
    const auto found = std::ranges::find_if(links, [&](const Link& link) {
        return std::ranges::any_of(link.bits, [&](BitSpan span) { return span.contains(bit); });
    });
    return found == links.end() ? nullptr : &*found;
}

Trace trace(const Isa& isa, const Assembled& assembled, const Context& context, std::string_view statement) {
    Decoded decoded;
    readBack(isa, assembled, context, decoded);
    const Code code = toCode(isa.dialect(), assembled.bits, assembled.instruction.size);
    Trace result = traceDecoded(isa, decoded, context, code.bytes());

    result.sourceMnemonic = assembled.spans.mnemonic;
    for (TracedOperand& operand : result.operands) {
        if (const Operand* written = assembled.instruction.layout->findOperand(operand.name)) {
            operand.source = assembled.spans.operands[written->index];
        }
    }
    const Form& writtenForm = *assembled.instruction.form;
    if (writtenForm.note != 0 && writtenForm.note != decoded.instruction.form->note) {
        result.notes.push_back(isa.note(writtenForm.note));
    }
    if (!assembled.unresolved.empty() && !statement.empty())
        showUnresolved(assembled.unresolved, statement, result);
    if (assembled.warned) result.notes.push_back(assembled.warning);
    return result;
}

Trace trace(const Isa& isa, std::span<const uint8_t> bytes, const Context& context) {
    Decoded decoded;
    decode(isa, bytes, context, decoded);
    return traceDecoded(isa, decoded, context, bytes);
}

}  // namespace isax
