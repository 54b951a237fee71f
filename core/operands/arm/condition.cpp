#include <algorithm>

#include "core/operands/arm/factories.h"
#include "core/operands/arm/syntax.h"

namespace isax::arm {
namespace {

/// A condition written as an operand: `it ge`, `vcmp.s32 ge, q0, q1`.
class Condition final : public OperandKind {
public:
    explicit Condition(const Setting& settings) : hint_(settings.textOr("hint")) {
        settings.allowOnly({"kind", "doc", "values", "hint"});
        for (const Setting& entry : settings.at("values").children) {
            const std::optional<uint8_t> code = conditionCode(entry.key);
            if (!code) entry.reject("not the name of a condition");
            choices_.push_back({entry.key, *code, static_cast<uint32_t>(entry.integer())});
        }
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        const std::string_view word = parser.inMnemonic() ? peekSuffix(parser) : parser.peekWord();
        const std::optional<uint8_t> code = conditionCode(word);
        if (!code) return parser.failExpecting("a condition, such as eq");
        parser.skip(word.size());
        const auto choice = std::ranges::find(choices_, *code, &Choice::code);
        if (choice == choices_.end()) {
            return parser.fail(parser.operandSpan(), "the condition {} is not allowed here{}{}", word,
                               hint_.empty() ? "" : ": ", hint_);
        }
        return parser.set(operand, choice->value);
    }

    void print(Printer& printer, const Operand& operand) const override {
        const auto choice = std::ranges::find(choices_, printer.get(operand), &Choice::value);
        if (choice == choices_.end()) {
            printer.reserved(operand);
            return;
        }
        printer.text().put(choice->name);
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& /*operand*/) const override {
        return oneOf(vocabulary());
    }

    [[nodiscard]] std::vector<std::string> vocabulary() const override {
        std::vector<std::string> names(choices_.size());
        std::ranges::transform(choices_, names.begin(), &Choice::name);
        return names;
    }

    [[nodiscard]] bool admits(uint32_t value) const override {
        return std::ranges::contains(choices_, value, &Choice::value);
    }

private:
    struct Choice {
        std::string name;
        uint8_t code = 0;
        uint32_t value = 0;
    };

    std::vector<Choice> choices_;
    std::string hint_;
};

}  // namespace

std::unique_ptr<OperandKind> makeCondition(const Setting& settings, SharedTables& /*tables*/) {
    return std::make_unique<Condition>(settings);
}

}  // namespace isax::arm
