#include "core/operands/kinds.h"

namespace isax {
namespace {

/// A modifier that is present or absent: `glc`, `noglc`.
class FlagKind final : public OperandKind {
public:
    bool parse(Parser& parser, const Operand& operand) const override {
        const std::string_view word = parser.peekWord();
        const bool present = word == operand.name;
        if (!present && (!word.starts_with("no") || word.substr(2) != operand.name)) {
            return parser.failExpecting(operand);
        }
        parser.skip(word.size());
        return parser.set(operand, present ? 1 : 0);
    }

    void print(Printer& printer, const Operand& operand) const override {
        if (printer.get(operand) == 0) printer.text().put("no");
        printer.text().put(operand.name);
    }

    [[nodiscard]] std::string accepts(const Layout& /*layout*/, const Operand& operand) const override {
        return "the word " + operand.name;
    }

    [[nodiscard]] std::vector<std::string> keywords(const Operand& operand) const override {
        return {operand.name, "no" + operand.name};
    }
};

}  // namespace

std::unique_ptr<OperandKind> makeFlagKind(const Setting& settings, SharedTables& /*tables*/) {
    settings.allowOnly({"kind", "doc"});
    return std::make_unique<FlagKind>();
}

}  // namespace isax
