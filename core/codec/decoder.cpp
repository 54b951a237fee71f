#include "core/codec/decoder.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/codec/form_check.h"
#include "core/codec/form_printer.h"

namespace isax {
namespace {

std::span<const uint32_t> candidatesFor(const IsaTables& tables, uint32_t key) {
    const DecodeNode* node = tables.decodeTree.data();
    while (node->branches != 0)
        node = &tables.decodeTree[node->first + ((key >> node->shiftOrCount) & 0xffU)];
    return std::span(tables.decodeOrder).subspan(node->first, node->shiftOrCount);
}

void flagStrayBits(const Layout& layout, const Bits& bits, Findings& findings) {
    for (const Field& field : layout.fields) {
        const uint32_t value = bits.read(field.bits);
        if (value == field.rest) continue;
        if (field.use == FieldUse::ShouldBe) {
            findings.flag(Status::Unpredictable, nullptr, "{} ({}) should be {:#x}, not {:#x}", field.name,
                          describe(field.bits), field.rest, value);
        } else if (field.use == FieldUse::Ignored) {
            findings.flag(Status::Noncanonical, nullptr,
                          "{} ({}) is ignored here, and holds {:#x} instead of {:#x}", field.name,
                          describe(field.bits), value, field.rest);
        }
    }
}

Bits firstBytes(const Bits& bits, unsigned size) {
    static constexpr auto kMasks = [] {
        std::array<Bits, kMaxInstructionBytes + 1> masks;
        for (size_t bytes = 0; bytes < masks.size(); ++bytes)
            std::fill_n(masks[bytes].words.begin(), std::max<size_t>(1, (bytes + 3) / 4), ~0U);
        return masks;
    }();
    Bits kept;
    std::ranges::transform(bits.words, kMasks[size].words, kept.words.begin(), std::bit_and{});
    return kept;
}

void flagIfShadowed(const Isa& isa, const Context& context, const Decoded& decoded, Findings& findings) {
    const std::optional<Assembled> again =
        tryAssemble(isa, decoded.text.view(), context, decoded.instruction.form);
    const unsigned size = decoded.instruction.size;
    if (!again || (again->instruction.size == size && again->bits == decoded.bits)) return;
    const bool shorter = again->instruction.size < size;
    findings.flag(Status::Noncanonical, nullptr, "this text assembles to {} encoding",
                  shorter ? "a shorter" : "another");
}

void print(const Isa& isa, const Context& context, Decoded& decoded, Findings& findings) {
    Instruction& instruction = decoded.instruction;
    decoded.text.truncate(0);
    Printer printer(isa, instruction, context, Notation::Native, decoded.text, findings);
    printInstruction(printer);
    instruction.size =
        isa.bound(*instruction.form).packing.sizeWith(*instruction.layout, printer.fieldsRead());
}

Status readAs(const Isa& isa, const Form& form, const Bits& bits, const Context& context, bool explaining,
              Decoded& decoded) {
    const BoundLayout& bound = isa.bound(form);
    const Layout& layout = bound.layout;
    Instruction& instruction = decoded.instruction;
    instruction.form = &form;
    instruction.layout = &layout;
    instruction.clearValues();
    bound.packing.unpack(bits, instruction);
    for (const auto& rule : bound.rules) rule->derive(instruction);

    Findings findings(explaining);
    for (const auto& [from, to] : bound.copies) {
        if (instruction.values[from] == instruction.values[to]) continue;
        findings.flag(Status::Invalid, nullptr, "{} must equal {}", layout.fields[to].name,
                      layout.fields[from].name);
    }
    print(isa, context, decoded, findings);
    decoded.bits = firstBytes(bits, instruction.size);
    if (instruction.size == layout.size) {
        // What followed in memory is no operand: rules must not see it.
        for (const FieldIndex field : bound.packing.trailingFields()) instruction.values[field] = 0;
    }
    if (findings.status() != Status::Invalid) {
        checkForm(isa, instruction, context, findings);
        if (!bound.packing.atRest(bits)) flagStrayBits(layout, bits, findings);
        if (form.shadowed && findings.status() == Status::Valid)
            flagIfShadowed(isa, context, decoded, findings);
    }
    if (explaining) decoded.reason = findings.reason();
    return findings.status();
}

void explainUnknown(const Isa& isa, Decoded& decoded) {
    const FormatMark* format = formatOf(isa, decoded.bits, decoded.instruction.size);
    if (format == nullptr) {
        decoded.reason = fmt::format("no {} instruction has these bits", isa.target().name);
    } else if (!format->firstOpcodeBits.empty()) {
        decoded.reason = fmt::format("{} has no pair of opcodes {:#x} and {:#x} on {}", format->name,
                                     decoded.bits.read(format->firstOpcodeBits),
                                     decoded.bits.read(format->opcodeBits), isa.target().name);
    } else {
        decoded.reason = fmt::format("{} has no opcode {:#x} on {}", format->name,
                                     decoded.bits.read(format->opcodeBits), isa.target().name);
    }
}

void giveUp(Decoded& decoded, const Bits& bits, size_t size) {
    decoded.instruction = {};
    decoded.instruction.size = static_cast<uint8_t>(size);
    decoded.bits = firstBytes(bits, decoded.instruction.size);
    decoded.status = Status::Invalid;
}

}  // namespace

const FormatMark* formatOf(const Isa& isa, const Bits& bits, unsigned size) {
    for (const FormatMark& format : isa.tables().formats) {
        if (format.size >= size && (bits.head() & format.mask) == format.match) return &format;
    }
    return nullptr;
}

void decode(const Isa& isa, std::span<const uint8_t> bytes, const Context& context, Decoded& decoded) {
    const IsaTables& tables = isa.tables();
    const Bits bits = toBits(isa.dialect(), bytes);
    const unsigned least = leastSize(isa.dialect(), bytes);
    decoded.reason.clear();
    decoded.status = Status::Invalid;

    const Form* chosen = nullptr;
    for (const uint32_t index : candidatesFor(tables, decodeKey(bits.words[0], least))) {
        const Form& form = tables.forms[index];
        if ((bits.head() & form.mask) != form.match) continue;
        decoded.status = readAs(isa, form, bits, context, false, decoded);
        if (decoded.status != Status::Invalid || chosen == nullptr) chosen = &form;
        if (decoded.status != Status::Invalid) break;
    }

    if (chosen == nullptr) {
        giveUp(decoded, bits, least);
        explainUnknown(isa, decoded);
    } else if (decoded.status != Status::Valid) {
        readAs(isa, *chosen, bits, context, true, decoded);
    }
    if (const unsigned needed = decoded.instruction.size; needed > bytes.size()) {
        Bits left;
        std::memcpy(left.words.data(), bytes.data(), bytes.size());
        giveUp(decoded, left, bytes.size());
        decoded.reason =
            fmt::format("the input ends after {} of this instruction's {} bytes", bytes.size(), needed);
    }
    if (decoded.status != Status::Invalid) {
        decoded.next = contextAfter(isa, decoded.instruction, context);
        return;
    }
    decoded.text.truncate(0);
    decoded.next = {context.address + decoded.instruction.size, context.block.advanced()};
}

void readBack(const Isa& isa, const Assembled& assembled, const Context& context, Decoded& decoded) {
    const Instruction& written = assembled.instruction;
    decode(isa, toCode(isa.dialect(), assembled.bits, written.size).bytes(), context, decoded);
    const bool asWritten = decoded.status == Status::Invalid || written.form->variant == "as_written";
    if (asWritten) {
        decoded.instruction = written;
        decoded.bits = assembled.bits;
    }
    const std::vector<Field>& fields = decoded.instruction.layout->fields;
    const std::vector<Field>& writtenFields = written.layout->fields;
    bool changed = asWritten;
    for (size_t index = 1; index < fields.size(); ++index) {
        if (!fields[index].bits.empty()) continue;
        const auto stated = std::ranges::find(writtenFields, fields[index].name, &Field::name);
        if (stated == writtenFields.end()) continue;
        decoded.instruction.values[index] = written.values[stated - writtenFields.begin()];
        changed = true;
    }
    if (!changed) return;
    Findings findings(false);
    print(isa, context, decoded, findings);
}

}  // namespace isax
