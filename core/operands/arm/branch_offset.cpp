#include "core/model/bits.h"
#include "core/operands/arm/factories.h"
#include "core/operands/arm/syntax.h"

namespace isax::arm {
namespace {

constexpr unsigned kAdd = 1;

/// A place relative to pc: a label, or its distance in bytes from the instruction's address plus 4.
class BranchOffset final : public OperandKind {
public:
    explicit BranchOffset(const Setting& settings)
        : scale_(settings.integerOr("scale", 2)),
          backward_(settings.booleanOr("backward")),
          signed_(settings.booleanOr("signed")),
          jBits_(settings.booleanOr("j_bits")),
          aligned_(settings.booleanOr("aligned")),
          bracketed_(settings.booleanOr("bracketed")),
          hidesZero_(settings.booleanOr("hides_zero")),
          pooled_(settings.booleanOr("pooled")),
          linked_(settings.booleanOr("linked")),
          hasWideForm_(settings.booleanOr("has_wide_form")) {
        settings.allowOnly({"kind", "doc", "scale", "backward", "signed", "j_bits", "aligned", "bracketed",
                            "hides_zero", "pooled", "linked", "has_wide_form"});
        if (scale_ < 1 || scale_ > 4) settings.reject("scale must be from 1 to 4");
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        if (pooled_) {
            const std::optional<Value> word = parser.pooled();
            return word && storeLabel(parser, operand, *word);
        }
        if (bracketed_ && parser.take('[')) return parseBracketed(parser, operand);
        if (atRegister(parser)) return parser.failExpecting(operand);
        if (!parser.atName() && !startConstant(parser, operand)) return false;
        const bool minus = parser.peek() == '-';
        const std::optional<Value> target = parser.symbolic();
        if (!target) return false;
        return target->absolute() ? store(parser, operand, target->number, minus)
                                  : storeLabel(parser, operand, *target);
    }

    void print(Printer& printer, const Operand& operand) const override {
        const int64_t offset = offsetOf(printer.instruction(), operand);
        const bool minusZero = offset == 0 && subtracts(printer.instruction(), operand);
        TextBuffer& text = printer.text();
        if (hidesZero_ && offset == 0 && !minusZero) return text.put("[pc]");
        if (bracketed_) text.put("[pc, ");
        text.put(minusZero ? "#-" : "#");
        text.putDecimal(offset);
        if (bracketed_) text.put(']');
        if (backward_ && offset == 0) {
            printer.findings().flag(Status::Noncanonical, &operand,
                                    "{} is 0, and a backward offset must be negative",
                                    printer.fieldName(operand));
        }
    }

    [[nodiscard]] std::string accepts(const Layout& layout, const Operand& operand) const override {
        if (pooled_) return "a constant or a symbol";
        const auto [least, most] = range(layout, operand);
        return fmt::format("a label, or {} offset from #{} to #{}{}", scale_ == 2 ? "an even" : "an", least,
                           most, scale_ == 4 ? " in steps of 4" : "");
    }
    [[nodiscard]] std::vector<std::string_view> partNames() const override { return {"add"}; }

    [[nodiscard]] std::optional<uint64_t> branchTarget(const Instruction& instruction, const Operand& operand,
                                                       uint64_t address) const override {
        return static_cast<uint32_t>(baseOf(address) + offsetOf(instruction, operand));
    }

private:
    /// `ldr r0, r1` is a mistake, and not a load from a symbol that some other file defines.
    static bool atRegister(Parser& parser) {
        const std::string_view word = parser.peekWord();
        if (word.size() < 2 || word.size() > 3 || parser.atExpression()) return false;
        return (word[0] == 'r' && isDigit(word[1]) && isDigit(word.back())) || word == "sp" || word == "lr" ||
               word == "pc";
    }

    bool parseBracketed(Parser& parser, const Operand& operand) const {
        if (!parser.takeWord("pc") && !parser.takeWord("r15")) return parser.failExpecting("pc");
        // LLVM gives a bare [pc] the wide form.
        if (!hasWideForm_ && parser.take(']')) return store(parser, operand, 0, false);
        if (!parser.expect(',') || !startConstant(parser, operand)) return false;
        const bool minus = parser.peek() == '-';
        const std::optional<int64_t> offset = parser.expression();
        return offset && store(parser, operand, *offset, minus) && parser.expect(']');
    }

    bool storeLabel(Parser& parser, const Operand& operand, const Value& target) const {
        const std::optional<int64_t> distance = parser.distanceTo(target, baseOf(parser.context().address));
        const bool rebindable = target.exported && (linked_ || hasWideForm_);
        if (distance && !rebindable) return store(parser, operand, *distance, false);
        if (!linked_) {
            return parser.fail(parser.operandSpan(),
                               "only a linker knows where '{}' is, and this encoding needs a local label "
                               "in the same section",
                               parser.written(parser.operandSpan()));
        }
        parser.leaveUnresolved();
        const int64_t addend = addendOf(target);
        return store(parser, operand, std::max(addend, INT64_MIN + kPipeline) - kPipeline, false);
    }

    bool store(Parser& parser, const Operand& operand, int64_t offset, bool minus) const {
        const auto [least, most] = range(*parser.instruction().layout, operand);
        if (offset < least || offset > most) {
            const std::string_view reach = aligned_    ? "this encoding reaches"
                                           : signed_   ? "this branch goes"
                                           : backward_ ? "this branch goes backward,"
                                                       : "this branch goes forward,";
            return parser.fail(parser.operandSpan(), "the offset {} is out of range: {} from {} to {}",
                               offset, reach, least, most);
        }
        if (offset % scale_ != 0) {
            return parser.fail(parser.operandSpan(), "the offset {} is not a multiple of {}", offset, scale_);
        }
        const unsigned width = parser.instruction().widthOf(operand);
        const int64_t steps = (signed_ ? offset : std::abs(offset)) / scale_;
        if (!parser.set(operand, toggleJBits(static_cast<uint32_t>(steps) & lowMask(width), width)))
            return false;
        const bool add = offset > 0 || (offset == 0 && !minus);
        if (operand.has(kAdd)) return parser.set(operand, kAdd, add ? 1 : 0);
        return add || !aligned_ || backward_ ||
               parser.fail(parser.operandSpan(), "this encoding cannot subtract");
    }

    /// The two bits below the sign are stored inverted in a forward branch. This is its own inverse.
    [[nodiscard]] uint32_t toggleJBits(uint32_t value, unsigned width) const {
        return jBits_ && width >= 3 && (value >> (width - 1)) == 0 ? value ^ (3U << (width - 3)) : value;
    }

    [[nodiscard]] bool subtracts(const Instruction& instruction, const Operand& operand) const {
        return operand.has(kAdd) && instruction.get(operand, kAdd) == 0;
    }

    [[nodiscard]] int64_t offsetOf(const Instruction& instruction, const Operand& operand) const {
        const unsigned width = instruction.widthOf(operand);
        const uint32_t field = toggleJBits(instruction.get(operand), width);
        if (signed_) return signExtend(field, width) * scale_;
        return field * (backward_ || subtracts(instruction, operand) ? -scale_ : scale_);
    }

    [[nodiscard]] uint64_t baseOf(uint64_t address) const {
        return (aligned_ ? address & ~uint64_t{3} : address) + kPipeline;
    }

    [[nodiscard]] std::pair<int64_t, int64_t> range(const Layout& layout, const Operand& operand) const {
        const int64_t furthest = lowMask(layout.fields[operand.parts[0]].width) * scale_;
        if (signed_) return {-(furthest + scale_) / 2, (furthest - scale_) / 2};
        if (backward_) return {-furthest, -scale_};
        return {operand.has(kAdd) ? -furthest : 0, furthest};
    }

    int64_t scale_;
    bool backward_;
    bool signed_;
    bool jBits_;
    bool aligned_;
    bool bracketed_;
    bool hidesZero_;
    bool pooled_;
    bool linked_;
    bool hasWideForm_;
};

}  // namespace

std::unique_ptr<OperandKind> makeBranchOffset(const Setting& settings, SharedTables& /*tables*/) {
    return std::make_unique<BranchOffset>(settings);
}

}  // namespace isax::arm
