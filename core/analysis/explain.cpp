#include "core/analysis/explain.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/analysis/commute.h"
#include "core/analysis/meaning.h"

namespace isax {
namespace {

constexpr unsigned kLiteralBytes = 4;

std::optional<size_t> indexOf(const Trace& trace, const Operand& operand) {
    const auto found = std::ranges::find(trace.operands, operand.name, &TracedOperand::name);
    if (found == trace.operands.end()) return std::nullopt;
    return found - trace.operands.begin();
}

/// Where some bits of a field's value lie in the instruction. Empty if the field lacks one of them.
std::vector<BitSpan> placed(const Field& field, std::span<const BitSpan> pieces) {
    std::vector<uint8_t> positions;
    for (const BitSpan span : field.bits) {
        for (int bit = span.high; bit >= span.low; --bit) positions.push_back(static_cast<uint8_t>(bit));
    }
    std::ranges::reverse(positions);
    std::vector<BitSpan> spans;
    for (const BitSpan piece : pieces) {
        if (piece.high >= positions.size()) return {};
        for (int bit = piece.high; bit >= piece.low; --bit) {
            const uint8_t position = positions[bit];
            if (!spans.empty() && spans.back().low == position + 1 && spans.back().low % 32 != 0) {
                spans.back().low = position;
            } else {
                spans.push_back({position, position});
            }
        }
    }
    return spans;
}

/// A form for other kinds of operand, such as a register in a constant's place, is no candidate.
bool hasSameOperands(const Layout& own, const Layout& other) {
    return std::ranges::all_of(own.operands, [&](const Operand& operand) {
        return operand.optional || operand.inMnemonic || !operand.tiedTo.empty() ||
               other.findOperand(operand.name) != nullptr;
    });
}

std::string reasonOf(const EncodingOption& option) {
    return option.result ? std::string() : option.result.error();
}

/// A form that is shorter than every legal one, with a way to reach it if commuting gives one.
EncodingOption impossible(const Trace& written, const Instruction& own, const Form& form, std::string why) {
    const Isa& isa = *written.isa;
    const Layout& layout = isa.layoutOf(form);
    if (auto swapped = commutedMeaning(isa, own, written.context)) {
        swapped->variant = form.variant;
        const auto other = express(isa, *swapped, written.context);
        if (other && other->instruction.size <= layout.size)
            why += "; commuted, it fits: " + textOf(isa, *other, written.context);
    }
    return {layout.format, layout.size, std::unexpected(std::move(why))};
}

}  // namespace

std::string ExplainedConstant::hex() const {
    return fmt::format("0x{:0{}x}", reading.bits, reading.width / 4);
}

std::string ExplainedConstant::cost() const {
    if (bytes == 0) return reading.literal ? "shared" : "free";
    if (reading.busReads == 0) return fmt::format("{} bytes", bytes);
    return fmt::format("{} bytes, {} constant-bus read", bytes, reading.busReads);
}

std::vector<ExplainedConstant> constantsOf(const Trace& trace) {
    if (trace.status == Status::Invalid) return {};
    std::vector<ExplainedConstant> constants;
    bool paid = false;
    for (const Operand& operand : trace.instruction.layout->operands) {
        const auto* kind = dynamic_cast<const ConstantKind*>(&trace.isa->kindOf(operand));
        const auto index = indexOf(trace, operand);
        if (kind == nullptr || !index) continue;
        auto reading = kind->constant(*trace.isa, trace.instruction, operand);
        if (!reading) continue;
        const bool pays = reading->literal && !std::exchange(paid, true);
        if (!pays) reading->busReads = 0;
        if (reading->literal && !trace.unresolved.empty())
            reading->note = "A placeholder: the linker supplies the value.";
        constants.push_back({operand.name, trace.operands[*index].value, *reading, pays ? kLiteralBytes : 0});
    }
    return constants;
}

std::vector<Link> subfieldsOf(const Trace& trace) {
    if (trace.status == Status::Invalid) return {};
    const Layout& layout = *trace.instruction.layout;
    std::vector<Link> links;
    for (const Operand& operand : layout.operands) {
        const auto* kind = dynamic_cast<const PackedKind*>(&trace.isa->kindOf(operand));
        if (kind == nullptr) continue;
        for (const Subfield& part : kind->subfields(trace.instruction, operand)) {
            const std::vector<BitSpan> bits = placed(layout.fields[operand.parts[part.part]], part.bits);
            if (bits.empty()) continue;
            links.push_back({.name = part.name,
                             .bits = bits,
                             .value = trace.bits.read(bits),
                             .operand = indexOf(trace, operand),
                             .meaning = part.meaning});
        }
    }
    return links;
}

std::string EncodingOption::standing() const {
    return fmt::format("{} bytes{}{}{}", size, shortest ? ", shortest" : "", current ? ", in use" : "",
                       result ? "" : ", not possible");
}

std::vector<EncodingOption> encodingsOf(const Trace& trace) {
    if (trace.status == Status::Invalid) return {};
    const Isa& isa = *trace.isa;
    std::vector<EncodingOption> options;
    const auto add = [&](const Trace& legal) {
        options.push_back(
            {legal.instruction.layout->format, static_cast<unsigned>(legal.bytes.size()), legal});
    };
    // Another form would hold the placeholder, and not the symbol.
    if (trace.unresolved.empty()) {
        for (const Assembled& other : otherEncodings(isa, trace.instruction, trace.context))
            add(isax::trace(isa, other, trace.context));
    }
    add(trace);
    options.back().current = true;
    const unsigned least = std::ranges::min(options, {}, &EncodingOption::size).size;
    for (EncodingOption& option : options) option.shortest = option.size == least;

    const Instruction own = withoutAlias(isa, trace.instruction, trace.context);
    const Meaning meaning = meaningOf(isa, own, trace.context);
    for (const Form* form : formsFor(isa, meaning)) {
        const Layout& layout = isa.layoutOf(*form);
        if (form->alias || layout.size >= least) continue;
        if (!interchangeable(isa, *form, *own.form) || !hasSameOperands(*own.layout, layout)) continue;
        const auto tried = express(isa, *form, meaning, trace.context);
        if (!tried) {
            EncodingOption option = impossible(trace, own, *form, tried.error());
            if (!std::ranges::contains(options, option.result.error(), reasonOf))
                options.push_back(std::move(option));
        } else if (tried->instruction.size > layout.size) {
            options.push_back(
                {layout.format, layout.size,
                 std::unexpected<std::string>("a constant needs a literal after the instruction")});
        }
    }
    return options;
}

}  // namespace isax
