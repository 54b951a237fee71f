#include "core/analysis/counterpart.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/analysis/commute.h"
#include "core/analysis/meaning.h"
#include "core/analysis/port.h"
#include "core/codec/form_printer.h"

namespace isax {
namespace {

constexpr size_t kConstantSlot = 4;
constexpr int64_t kSharedRegisters = 8;  ///< The smaller architecture's vector registers.

std::optional<int64_t> integerOf(const Isa& isa, const std::string& text) {
    const std::string folded = fold(text);
    const Context context;
    Instruction none;
    Parser parser(isa, Scanner(text, folded), none, context, Notation::Native, false);
    parser.take('#');
    const std::optional<int64_t> value = parser.expression();
    return parser.atEnd() ? value : std::nullopt;
}

/// What a written instruction puts in a pattern's slots.
struct Match {
    Slots slots = kPlainSlots;
    bool approximate = false;  ///< Some operand or modifier has no place in the pattern.
};

std::optional<Match> matchPattern(const Isa& patternIsa, const Instruction& pattern, const Isa& isa,
                                  const Instruction& written, const Context& context) {
    Match match;
    std::array<std::optional<int64_t>, kConstantSlot> registers;
    for (const Operand& operand : pattern.layout->operands) {
        const Operand* own = written.layout->findOperand(operand.name);
        const OperandKind& kind = patternIsa.kindOf(operand);
        if (!operand.has(0) || (operand.optional && kind.isDefault(pattern, operand))) continue;
        if (own == nullptr) return std::nullopt;

        const RegisterRange slot = kind.registers(pattern, operand);
        const std::string wanted = printOperand(patternIsa, pattern, operand, {});
        const std::string text = printOperand(isa, written, *own, context);
        if (slot.file != 0 && slot.first < kConstantSlot) {
            const RegisterRange named = isa.kindOf(*own).registers(written, *own);
            const bool carries = named.file == slot.file && named.first < kSharedRegisters &&
                                 registers[slot.first].value_or(named.first) == named.first;
            if (carries) registers[slot.first] = named.first;
            match.approximate |= !carries || !isWordChar(text[0]);
        } else if (integerOf(patternIsa, wanted) == kPlainSlots[kConstantSlot]) {
            const std::optional<int64_t> constant = integerOf(isa, text);
            if (!constant) return std::nullopt;
            match.slots[kConstantSlot] = *constant;
        } else if (slot.file == 0 && text != wanted) {
            return std::nullopt;
        }
    }
    int64_t spare = 0;
    for (size_t slot = 0; slot < registers.size(); ++slot) {
        while (!registers[slot] && std::ranges::contains(registers, spare)) ++spare;
        match.slots[slot] = registers[slot] ? *registers[slot] : spare++;
    }
    for (const Operand& operand : written.layout->operands) {
        const Operand* shared = pattern.layout->findOperand(operand.name);
        if (!operand.modifier || (!operand.required && isa.kindOf(operand).isDefault(written, operand)))
            continue;
        match.approximate |= shared == nullptr || patternIsa.kindOf(*shared).isDefault(pattern, *shared);
    }
    return match;
}

std::optional<Counterpart> throughPairs(const Catalog& catalog, const Isa& isa, const Instruction& written,
                                        const Context& context, const Isa& to, const std::string& id) {
    std::optional<Counterpart> best;
    for (const Catalog::Pair& pair : catalog.pairsOf(id)) {
        const Isa& own = catalog.isa(*pair.target);
        const Isa& other = catalog.isa(*pair.otherTarget);
        if (other.dialect().architecture != to.dialect().architecture) continue;
        const std::optional<Assembled> pattern = tryAssemble(own, fillSlots(pair.pattern));
        const auto match =
            pattern ? matchPattern(own, withoutAlias(own, pattern->instruction, {}), isa, written, context)
                    : std::nullopt;
        if (!match || (best && match->approximate)) continue;
        const std::optional<Assembled> there = tryAssemble(other, fillSlots(pair.otherPattern, match->slots));
        if (!there) continue;
        const auto ported = port(catalog, other, there->instruction, to);
        if (!ported) continue;

        best = {trace(to, ported->assembled), {pair.difference}};
        if (!match->approximate) break;
        best->differences.emplace_back(
            "Only plain vector registers 0 to 7 carry over; other operands and modifiers are left out.");
    }
    return best;
}

}  // namespace

std::string fillSlots(std::string pattern, const Slots& slots) {
    for (size_t slot = 0; slot < slots.size(); ++slot) {
        const std::string mark = fmt::format("{{{}}}", slot);
        for (size_t at = pattern.find(mark); at != std::string::npos; at = pattern.find(mark)) {
            pattern.replace(at, mark.size(), std::to_string(slots[slot]));
        }
    }
    return pattern;
}

std::optional<Counterpart> counterpartOf(const Catalog& catalog, const Trace& written, const Isa& to) {
    if (written.status == Status::Invalid) return std::nullopt;
    const Isa& isa = *written.isa;
    if (auto found = throughPairs(catalog, isa, written.instruction, written.context, to, written.id))
        return found;

    const auto partner = commute(isa, written.instruction, written.context);
    if (!partner) return std::nullopt;
    return throughPairs(catalog, isa, partner->instruction, written.context, to,
                        isa.identityOf(*partner->instruction.form).id);
}

}  // namespace isax
