#include <bit>

#include "core/operands/arm/factories.h"
#include "core/operands/arm/register_names.h"
#include "core/operands/arm/syntax.h"

namespace isax::arm {
namespace {

constexpr unsigned kBase = 1;
constexpr uint32_t kLowRegisters = 0xff;
constexpr uint32_t kSp = 1U << 13;
constexpr uint32_t kLr = 1U << 14;
constexpr uint32_t kPc = 1U << 15;

/// The general registers of a multiple load or store, a bit for each: `{r4-r7, lr}`.
class RegisterSet final : public OperandKind {
public:
    RegisterSet(const Setting& settings, SharedTables& tables)
        : names_(tables.get<RegisterNames>(settings.at("file"))),
          ninth_(settings.find("ninth") != nullptr ? 1U << (settings.at("ninth").integer() & 15) : 0),
          least_(settings.integerOr("least", 1)),
          loads_(settings.booleanOr("loads")),
          single_(settings.booleanOr("single")),
          holdsBase_(settings.booleanOr("holds_base")),
          lastIsFlags_(settings.booleanOr("last_is_flags")) {
        settings.allowOnly(
            {"kind", "doc", "file", "ninth", "least", "loads", "single", "holds_base", "last_is_flags"});
        if (names_->count() != 16) settings.reject("the file must have 16 registers");
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        if (!parser.take('{')) return parser.failExpecting(operand);
        uint32_t set = 0;
        do {
            const std::optional<unsigned> first = takeRegister(parser);
            const std::optional<unsigned> last = first && parser.take('-') ? takeRegister(parser) : first;
            if (!last) return false;
            if (*last < *first)
                return parser.fail(parser.operandSpan(), "a range of registers must run upward");
            const uint32_t run = (2U << *last) - (1U << *first);
            if ((set & run) != 0) parser.findings().warn("the list names a register twice");
            set |= run;
        } while (parser.take(','));
        if (!parser.expect('}')) return false;

        if (single_ && !std::has_single_bit(set)) return parser.failExpecting("a list of one register");
        const bool narrow = !single_ && parser.instruction().widthOf(operand) < 16;
        if (narrow && (set & ~(kLowRegisters | ninth_)) != 0)
            return parser.fail(parser.operandSpan(), "a 16-bit encoding cannot hold these registers");
        check(set, parser.instruction(), operand, parser.context(), parser.findings());
        if (single_) return parser.set(operand, static_cast<uint32_t>(std::countr_zero(set)));
        return parser.set(operand, (set & ninth_) != 0 ? (set & kLowRegisters) | 0x100U : set);
    }

    void print(Printer& printer, const Operand& operand) const override {
        const uint32_t set = setOf(printer.get(operand));
        printer.text().put('{');
        for (uint32_t rest = set; rest != 0; rest &= rest - 1) {
            if (rest != set) printer.text().put(", ");
            printer.text().put(names_->name(static_cast<unsigned>(std::countr_zero(rest))));
        }
        printer.text().put('}');
        check(set, printer.instruction(), operand, printer.context(), printer.findings());
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return single_ ? "one register in braces" : "a list of registers, such as {r4-r7}";
    }
    [[nodiscard]] std::vector<std::string_view> partNames() const override { return {"base"}; }

    [[nodiscard]] RegisterRange registers(const Instruction& instruction,
                                          const Operand& operand) const override {
        const uint32_t set = setOf(instruction.get(operand)) & ~(lastIsFlags_ ? kPc : 0);
        if (set == 0) return {};
        const int first = std::countr_zero(set);
        const auto count = static_cast<unsigned>(std::bit_width(set >> first));
        return {names_->letter(), static_cast<uint16_t>(first), static_cast<uint16_t>(count),
                static_cast<uint16_t>(~(set >> first) & ((1U << count) - 1))};
    }

private:
    std::optional<unsigned> takeRegister(Parser& parser) const {
        const std::string_view word = parser.peekWord();
        const std::optional<unsigned> number = names_->number(word);
        if (!number || *number >= names_->count()) {
            parser.failExpecting("a general register");
            return std::nullopt;
        }
        parser.skip(word.size());
        return number;
    }

    [[nodiscard]] uint32_t setOf(uint32_t field) const {
        if (single_) return 1U << field;
        return ninth_ != 0 && field > kLowRegisters ? (field & kLowRegisters) | ninth_ : field;
    }

    void check(uint32_t set, const Instruction& instruction, const Operand& operand, const Context& context,
               Findings& findings) const {
        const auto unpredictable = [&](std::string_view reason) {
            findings.flag(Status::Unpredictable, &operand, "{}", reason);
        };
        if (std::popcount(set) < least_) {
            findings.flag(Status::Invalid, &operand, "the list needs at least {}",
                          least_ == 1 ? "one register" : "two registers");
        }
        if ((set & kSp) != 0) unpredictable("sp may not be in the list");
        if ((set & kPc) != 0 && !lastIsFlags_) {
            if (!loads_) unpredictable("pc may not be in the list of a store");
            if ((set & kLr) != 0) unpredictable("the list may hold lr or pc, but not both");
            if (context.block.remaining > 1) unpredictable("a load of pc must be last in its IT block");
        }
        if (!operand.has(kBase)) return;
        const uint32_t base = 1U << instruction.get(operand, kBase);
        if (holdsBase_ == ((set & base) != 0)) return;
        const bool narrow = instruction.layout->size == 2;
        if (narrow && loads_) {
            findings.flag(
                Status::Invalid, &operand,
                "the 16-bit encoding writes the base back ('!') exactly when it is not in the list");
        } else if (!narrow) {
            unpredictable("a base that is written back may not be in the list");
        } else if ((set & (base - 1)) != 0) {
            findings.warn(
                "the value stored for the base is unknown unless it is the lowest register in the list");
        }
    }

    std::shared_ptr<const RegisterNames> names_;
    uint32_t ninth_;  ///< The register that bit 8 of a 16-bit push or pop stands for.
    int64_t least_;
    bool loads_;
    bool single_;  ///< The field is the number of the only register.
    bool holdsBase_;
    bool lastIsFlags_;  ///< The bit of pc stands for APSR.
};

}  // namespace

std::unique_ptr<OperandKind> makeRegisterSet(const Setting& settings, SharedTables& tables) {
    return std::make_unique<RegisterSet>(settings, tables);
}

}  // namespace isax::arm
