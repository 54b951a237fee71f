#include "core/editing/annotated.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace isax {
namespace {

Part mnemonicPart() {
    return {"mnemonic:", Tint::Opcode};
}

std::string keyOf(const Trace& trace, const std::string& operand, bool swapped) {
    if (!swapped) return operand;
    for (const auto& [left, right] : trace.isa->dialect().commutedOperands) {
        if (operand == left) return right;
        if (operand == right) return left;
    }
    return operand;
}

bool insideMnemonic(TextSpan span, TextSpan mnemonic) {
    return !span.empty() && mnemonic.contains(span.begin);
}

std::vector<Part> operandParts(const Trace& trace, const Annotated* reference, bool swapped) {
    constexpr std::array kSources{Tint::First, Tint::Second, Tint::Third, Tint::Fourth};
    std::vector<Part> parts;
    size_t sources = 0;
    bool hasDestination = false;
    for (size_t index = 0; index < trace.operands.size(); ++index) {
        const TracedOperand& operand = trace.operands[index];
        Part part{keyOf(trace, operand.name, swapped)};
        if (std::ranges::none_of(trace.links, [&](const Link& link) { return link.operand == index; })) {
            part.tint = Tint::Plain;
        } else if (operand.modifier || operand.text.empty() || insideMnemonic(operand.text, trace.mnemonic)) {
            part.tint = Tint::Modifier;
        } else if (operand.access != Access::Read) {
            part.tint = std::exchange(hasDestination, true) ? Tint::Fourth : Tint::Destination;
        } else {
            part.tint = kSources[sources++ % kSources.size()];
        }
        if (reference != nullptr && part.tint != Tint::Plain) {
            const auto same = std::ranges::find(reference->operands, part.key, &Part::key);
            if (same != reference->operands.end() && same->tint != Tint::Plain) part.tint = same->tint;
        }
        parts.push_back(std::move(part));
    }
    return parts;
}

std::vector<TextPart> textParts(const Annotated& annotated, TextSpan mnemonic,
                                TextSpan TracedOperand::* place) {
    std::vector<TextPart> parts;
    for (size_t index = 0; index < annotated.operands.size(); ++index) {
        const TextSpan span = annotated.trace.operands[index].*place;
        if (span.empty()) continue;
        // A condition or data type is a token of its own, which ends the stem.
        if (insideMnemonic(span, mnemonic)) mnemonic.end = span.begin;
        parts.push_back({span, annotated.operands[index], index});
    }
    if (!mnemonic.empty()) parts.insert(parts.begin(), {mnemonic, mnemonicPart(), std::nullopt});
    return parts;
}

std::string sentence(const std::string& text) {
    return text.empty() || text.ends_with('.') ? text : text + '.';
}

std::string_view purposeOf(FieldUse use) {
    switch (use) {
        case FieldUse::Fixed:
            return "These bits are fixed for this encoding.";
        case FieldUse::Opcode:
            return "Chooses the instruction.";
        case FieldUse::Ignored:
            return "This instruction ignores these bits.";
        case FieldUse::ShouldBe:
            return "Any other value is unpredictable.";
        case FieldUse::Operand:
            break;
    }
    return {};
}

}  // namespace

Annotated annotate(Trace trace, const Annotated* reference, bool swapped) {
    Annotated result{.trace = std::move(trace)};
    const Trace& traced = result.trace;
    result.operands = operandParts(traced, reference, swapped);
    for (const Link& link : traced.links) {
        if (link.operand) {
            result.links.push_back(result.operands[*link.operand]);
        } else {
            result.links.push_back(link.use == FieldUse::Opcode ? mnemonicPart()
                                                                : Part{"field:" + link.name});
        }
    }
    result.text = textParts(result, traced.mnemonic, &TracedOperand::text);
    result.source = textParts(result, traced.sourceMnemonic, &TracedOperand::source);
    if (reference != nullptr) {
        const size_t shared = std::min(traced.bytes.size(), reference->trace.bytes.size()) * 8;
        for (unsigned bit = 0; bit < shared; ++bit) {
            if (traced.bits.test(bit) != reference->trace.bits.test(bit)) result.differing.flip(bit);
        }
    }
    return result;
}

std::string bitRanges(const Link& link) {
    std::string text;
    for (const BitSpan span : link.bits) {
        if (!text.empty()) text += ", ";
        text += span.width() == 1 ? fmt::format("{}", span.high) : fmt::format("{}:{}", span.high, span.low);
    }
    return text;
}

std::string valueText(const Link& link) {
    constexpr uint32_t kLargestDecimal = 1023;
    const bool hex = link.use == FieldUse::Operand ? link.value > kLargestDecimal : link.value > 1;
    std::string number = hex ? fmt::format("{:#x}", link.value) : fmt::format("{}", link.value);
    if (link.meaning.empty() || link.meaning == number) return number;
    return fmt::format("{} = {}", number, link.meaning);
}

std::string placeOf(const Trace& trace, size_t operand) {
    if (!trace.operands[operand].tiedTo.empty()) return "tied to " + trace.operands[operand].tiedTo;
    std::string text;
    // The field with the value comes before those of its modifiers.
    for (const bool holdsValue : {true, false}) {
        for (const Link& link : trace.links) {
            if (link.operand != operand || link.meaning.empty() == holdsValue) continue;
            text += fmt::format("{}{} {}", text.empty() ? "" : " · ", link.name, bitRanges(link));
        }
    }
    return text.empty() ? "implicit" : text;
}

std::string purposeOf(const Trace& trace, const Link& link) {
    if (!link.doc.empty()) return sentence(link.doc);
    if (!link.operand) return std::string(purposeOf(link.use));
    const TracedOperand& operand = trace.operands[*link.operand];
    return operand.doc.empty() ? fmt::format("Accepts {}.", operand.accepts) : sentence(operand.doc);
}

std::string explain(const Trace& trace, const Link& link) {
    return fmt::format("{} [{}] holds {}. {}", link.name, bitRanges(link), valueText(link),
                       purposeOf(trace, link));
}

std::string explain(const Trace& trace, const TextPart& token) {
    if (!token.operand) {
        return fmt::format("{} on {}, in the {} encoding.", trace.id, trace.isa->target().label,
                           trace.instruction.layout->format);
    }
    const TracedOperand& operand = trace.operands[*token.operand];
    return fmt::format("{} ({}): {}. Accepts {}. {}", operand.name, placeOf(trace, *token.operand),
                       operand.className, operand.accepts, sentence(operand.doc));
}

}  // namespace isax
