#pragma once

#include <span>

#include "core/codec/assembler.h"
#include "core/codec/parser.h"

namespace isax {

/// One attempt to read a statement as one form, by walking its syntax template.
class FormMatcher {
public:
    FormMatcher(const Isa& isa, const Form& form, Scanner scanner, const Context& context, Notation notation,
                bool explaining);

    /// The scanner stands after the stem, which began at `mnemonicStart`.
    bool matchStatement(uint32_t mnemonicStart);
    bool matchOperands(std::span<const OperandText> operands);

    /// After a match.
    [[nodiscard]] Assembled result() const;
    /// After a failure, when explaining.
    [[nodiscard]] Failure failure() const;
    /// As far as it was read.
    [[nodiscard]] const Parser::State& state() const { return parser_.state_; }

private:
    bool matchFrom(size_t first);
    bool matchText(const std::string& text);
    bool matchOperand(const Operand& operand);
    bool matchAlone(const Operand& operand, const std::string& text);
    bool endMnemonic();
    bool omit(const Operand& operand);
    bool omitGroup(size_t first, size_t end);
    bool matchModifiers();
    bool failAtLeftover();
    bool finish();
    bool failWhole(const Operand* culprit, std::string message);

    const Isa& isa_;
    const Form& form_;
    const Layout& layout_;
    const BoundLayout& bound_;
    Parser parser_;
    Bits bits_;
};

}  // namespace isax
