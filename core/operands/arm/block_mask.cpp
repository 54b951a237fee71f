#include <bit>

#include "core/model/bits.h"
#include "core/operands/arm/block_kind.h"
#include "core/operands/arm/factories.h"
#include "core/operands/arm/syntax.h"

namespace isax::arm {
namespace {

constexpr unsigned kCondition = 1;
constexpr unsigned kMaskBits = 4;

/// The letters after `it`, `vpt` or `vpst`: then or else for each instruction after the first. From its top,
/// the mask has a bit for each letter and then a 1. IT stores the low bit of that instruction's condition;
/// VPT stores whether the predicate is inverted before it.
class BlockMask final : public OperandKind {
public:
    explicit BlockMask(const Setting& settings) : kind_(blockKindOf(settings)) {
        settings.allowOnly({"kind", "doc", "block"});
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        const std::string_view letters = peekSuffix(parser);
        parser.skip(letters.size());
        if (letters.find_first_not_of("te") != std::string_view::npos) {
            return parser.fail(parser.operandSpan(), "only the letters t and e may follow {}",
                               parser.instruction().form->name);
        }
        if (letters.size() >= kMaskBits) {
            return parser.fail(parser.operandSpan(), "a block holds at most {} instructions, not {}",
                               kMaskBits, letters.size() + 1);
        }
        const uint8_t first = kind_ == Block::Kind::It ? conditionAhead(parser) : 0;
        uint32_t mask = 0;
        bool wasElse = false;
        for (const char letter : letters) {
            const bool isElse = letter == 'e';
            const bool reference = kind_ == Block::Kind::It ? (first & 1U) != 0 : wasElse;
            mask = (mask << 1) | (isElse != reference ? 1U : 0U);
            wasElse = isElse;
        }
        if (first == kAlways && mask != 0) flagNever(parser.findings(), operand);
        return parser.set(operand, ((mask << 1) | 1U) << (kMaskBits - 1 - letters.size()));
    }

    void print(Printer& printer, const Operand& operand) const override {
        if (!admits(printer.get(operand))) {
            printer.reserved(operand);
            return;
        }
        const Block block = openedBlock(printer.instruction(), operand);
        for (size_t place = 1; place < block.remaining; ++place) {
            printer.text().put(block.conditions[place] == block.conditions[0] ? 't' : 'e');
            if (block.conditions[place] > kAlways) flagNever(printer.findings(), operand);
        }
        if (printer.portable() && kind_ == Block::Kind::It) {
            printer.text().put(' ');
            printer.text().put(conditionName(block.conditions[0]));
        }
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return "up to three of the letters t and e";
    }
    [[nodiscard]] std::vector<std::string_view> partNames() const override { return {"condition"}; }
    [[nodiscard]] bool admits(uint32_t value) const override { return value != 0; }
    [[nodiscard]] bool opensBlocks() const override { return true; }

    [[nodiscard]] Block openedBlock(const Instruction& instruction, const Operand& operand) const override {
        const uint32_t mask = instruction.get(operand) & lowMask(kMaskBits);
        if (mask == 0) return {};
        Block block{kind_, static_cast<uint8_t>(kMaskBits - std::countr_zero(mask))};
        block.conditions[0] = static_cast<uint8_t>(instruction.get(operand, kCondition));
        for (unsigned place = 1; place < block.remaining; ++place) {
            const unsigned base =
                kind_ == Block::Kind::It ? block.conditions[0] & ~1U : block.conditions[place - 1];
            block.conditions[place] = static_cast<uint8_t>(base ^ ((mask >> (kMaskBits - place)) & 1U));
        }
        return block;
    }

private:
    /// IT's mask depends on the condition that follows it. In the portable notation each operand stands
    /// alone, so there the mask's text ends with the condition.
    static uint8_t conditionAhead(Parser& parser) {
        const uint32_t position = parser.position();
        const std::optional<uint8_t> condition = conditionCode(parser.takeWord());
        if (!parser.portable()) parser.moveTo(position);
        return condition.value_or(0);
    }

    static void flagNever(Findings& findings, const Operand& operand) {
        findings.flag(Status::Unpredictable, &operand,
                      "an else place is unpredictable under al, which has no opposite");
    }

    Block::Kind kind_;
};

}  // namespace

std::unique_ptr<OperandKind> makeBlockMask(const Setting& settings, SharedTables& /*tables*/) {
    return std::make_unique<BlockMask>(settings);
}

}  // namespace isax::arm
