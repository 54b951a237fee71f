#include "core/codec/isa.h"
#include "core/operands/arm/factories.h"
#include "core/operands/arm/register_names.h"
#include "core/operands/arm/syntax.h"

namespace isax::arm {
namespace {

/// One register, whose number is `first + field * step`.
class Register final : public OperandKind {
public:
    Register(const Setting& settings, SharedTables& tables)
        : names_(tables.get<RegisterNames>(settings.at("file"))),
          first_(static_cast<unsigned>(settings.integerOr("first", 0))),
          last_(static_cast<unsigned>(settings.integerOr("last", names_->count() - 1))),
          step_(static_cast<unsigned>(settings.integerOr("step", 1))),
          zeroName_(settings.textOr("zero")) {
        settings.allowOnly(
            {"kind", "doc", "file", "first", "last", "step", "unpredictable", "warns_of", "zero"});
        if (step_ == 0 || first_ > last_ || last_ >= names_->count()) {
            settings.reject("first, last and step must choose registers of the file");
        }
        unpredictable_ = setOf(settings.entriesOf("unpredictable"));
        warnsOf_ = setOf(settings.entriesOf("warns_of"));
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        const std::string_view word = parser.peekWord();
        const bool zero = !zeroName_.empty() && word == zeroName_;
        const std::optional<unsigned> number = zero ? last_ : names_->number(word);
        if (!number) return parser.failExpecting(operand);
        parser.skip(word.size());
        if (allows(*number) && zero == isZero(*number)) return store(parser, operand, *number);
        if (!parser.explaining()) return false;
        // A finding lets the rest of the line decide which form was meant, and so whose rule to explain.
        parser.findings().flag(Status::Invalid, &operand, "{} {}: {} must be {}",
                               parser.written(parser.operandSpan()), whyNot(*number),
                               label(*parser.instruction().layout, operand), choices());
        return true;
    }

    /// A register that is left out repeats the operand before it, plus its default.
    bool omit(Parser& parser, const Operand& operand) const override {
        if (parser.isSet(operand) || operand.index == 0) return OperandKind::omit(parser, operand);
        const Operand& before = parser.instruction().layout->operands[operand.index - 1];
        const RegisterRange repeated = parser.isa().kindOf(before).registers(parser.instruction(), before);
        if (repeated.file != names_->letter()) return OperandKind::omit(parser, operand);
        const unsigned number = repeated.first + operand.defaultValue;
        return allows(number) ? store(parser, operand, number) : parser.failExpecting(operand);
    }

    void print(Printer& printer, const Operand& operand) const override {
        const unsigned number = numberOf(printer.get(operand));
        if (number > last_) {
            printer.findings().flag(Status::Invalid, &operand,
                                    "{} value {} is reserved: the last register here is {}",
                                    printer.fieldName(operand), printer.get(operand), nameOf(last_));
            return;
        }
        printer.text().put(nameOf(number));
        if (isUnpredictable(number)) {
            printer.findings().flag(Status::Unpredictable, &operand, "{} is unpredictable as {}",
                                    nameOf(number), printer.fieldName(operand));
        }
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return choices();
    }

    [[nodiscard]] std::vector<std::string> vocabulary() const override {
        std::vector<std::string> words;
        for (unsigned number = first_; number <= last_; ++number) {
            if (allows(number)) words.push_back(nameOf(number));
        }
        return words;
    }

    [[nodiscard]] uint32_t initials() const override {
        return names_->initials() | (zeroName_.empty() ? 0 : initialOf(zeroName_[0]));
    }
    [[nodiscard]] bool printsAlone() const override { return true; }
    [[nodiscard]] bool admits(uint32_t value) const override { return numberOf(value) <= last_; }

    [[nodiscard]] RegisterRange registers(const Instruction& instruction,
                                          const Operand& operand) const override {
        const unsigned number = numberOf(instruction.get(operand));
        if (isZero(number)) return {};
        return {names_->letter(), static_cast<uint16_t>(number), 1};
    }

private:
    [[nodiscard]] uint32_t setOf(std::span<const Setting> numbers) const {
        uint32_t set = 0;
        for (const Setting& number : numbers) {
            if (number.integer() < 0 || number.integer() > last_)
                number.reject("not a register of this class");
            set |= 1U << number.integer();
        }
        return set;
    }

    bool store(Parser& parser, const Operand& operand, unsigned number) const {
        if (((warnsOf_ >> number) & 1U) != 0) {
            parser.findings().warn("{} is unpredictable as {}, although LLVM accepts it", nameOf(number),
                                   operand.name);
        }
        return parser.set(operand, (number - first_) / step_);
    }

    [[nodiscard]] unsigned numberOf(uint32_t value) const { return first_ + value * step_; }
    [[nodiscard]] bool isZero(unsigned number) const { return number == last_ && !zeroName_.empty(); }
    [[nodiscard]] bool isUnpredictable(unsigned number) const {
        return number <= last_ && ((unpredictable_ >> number) & 1U) != 0;
    }
    [[nodiscard]] bool allows(unsigned number) const {
        return first_ <= number && number <= last_ && (number - first_) % step_ == 0 &&
               !isUnpredictable(number);
    }
    [[nodiscard]] const std::string& nameOf(unsigned number) const {
        return isZero(number) ? zeroName_ : names_->name(number);
    }

    [[nodiscard]] std::string_view whyNot(unsigned number) const {
        if (number >= names_->count()) return "does not exist";
        if (isUnpredictable(number)) return "is unpredictable here";
        if (step_ == 2 && number % 2 != first_ % 2) return number % 2 == 0 ? "is even" : "is odd";
        return "is not allowed here";
    }

    static std::string_view label(const Layout& layout, const Operand& operand) {
        if (!operand.has(0)) return "this operand";
        return layout.fields[operand.parts[0]].name;
    }

    [[nodiscard]] std::string choices() const {
        std::vector<std::string> runs;
        for (unsigned start = first_; start <= last_; ++start) {
            if (!allows(start)) continue;
            unsigned end = start;
            while (allows(end + 1) && isDigit(nameOf(end + 1).back())) ++end;
            runs.push_back(end == start ? nameOf(start) : nameOf(start) + " to " + nameOf(end));
            start = end;
        }
        return oneOf(runs);
    }

    std::shared_ptr<const RegisterNames> names_;
    unsigned first_;
    unsigned last_;
    unsigned step_;
    std::string zeroName_;        ///< If not empty, the last number reads as zero under this name.
    uint32_t unpredictable_ = 0;  ///< A bit for each number.
    uint32_t warnsOf_ = 0;
};

}  // namespace

std::unique_ptr<OperandKind> makeRegister(const Setting& settings, SharedTables& tables) {
    return std::make_unique<Register>(settings, tables);
}

}  // namespace isax::arm
