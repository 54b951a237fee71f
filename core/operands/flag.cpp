#include "core/operands/kinds.h"

namespace isax {
namespace {

/// A modifier that is present or absent: `glc`, `noglc`.
class FlagKind final : public OperandKind {
public:
    explicit FlagKind(const Setting& settings) : word_(settings.textOr("word")) {}

    bool parse(Parser& parser, const Operand& operand) const override {
        const std::string_view word = parser.peekWord();
        const std::string& own = parser.portable() ? operand.name : wordOf(operand);
        const bool present = word == own;
        if (!present && (!word.starts_with("no") || word.substr(2) != own)) {
            return parser.failExpecting(operand);
        }
        parser.skip(word.size());
        return parser.set(operand, present ? 1 : 0);
    }

    void print(Printer& printer, const Operand& operand) const override {
        if (printer.get(operand) == 0) printer.text().put("no");
        printer.text().put(printer.portable() ? operand.name : wordOf(operand));
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& operand) const override {
        return "the word " + wordOf(operand);
    }

    [[nodiscard]] std::vector<std::string> keywords(const Operand& operand) const override {
        return {wordOf(operand), "no" + wordOf(operand)};
    }

private:
    [[nodiscard]] const std::string& wordOf(const Operand& operand) const {
        return word_.empty() ? operand.name : word_;
    }

    std::string word_;
};

}  // namespace

std::unique_ptr<OperandKind> makeFlagKind(const Setting& settings, SharedTables& /*tables*/) {
    settings.allowOnly({"kind", "doc", "word"});
    return std::make_unique<FlagKind>(settings);
}

}  // namespace isax
