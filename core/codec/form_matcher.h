#pragma once

#include <span>

#include "core/codec/assembler.h"
#include "core/codec/parser.h"

namespace isax {

/// Reads a statement as one form after another, by walking their syntax templates.
class FormMatcher {
public:
    /// `result` must be new. After a match it is complete; after a failure it has what was read by then.
    FormMatcher(const Isa& isa, Scanner scanner, const Context& context, Notation notation, bool explaining,
                Assembled& result)
        : isa_(isa),
          result_(result),
          parser_(isa, scanner, result.instruction, context, notation, explaining) {}

    /// `stem` is the part of the mnemonic that named the form.
    bool matchStatement(const Form& form, TextSpan stem);
    bool matchOperands(const Form& form, std::span<const OperandText> operands);

    /// After a failure, when explaining.
    [[nodiscard]] Failure failure() const;

private:
    /// How far an attempt had got.
    struct Mark {
        uint32_t position = 0;
        uint32_t assigned = 0;
        uint32_t spanned = 0;
        Findings::Mark findings;
        bool inMnemonic = false;
    };

    void begin(const Form& form, const Mark& start);
    void rewind(const Mark& earlier);
    bool matchFrom(size_t first);
    bool matchText(const std::string& text);
    bool failAtText(const std::string& text);
    bool matchOperand(const Operand& operand);
    bool matchAlone(const Operand& operand, const std::string& text);
    bool endMnemonic();
    bool omit(const Operand& operand);
    bool omitGroup(size_t first, size_t end);
    bool matchModifiers();
    bool failAtLeftover();
    bool finish();
    bool failAtPin(const Bits& clash);
    bool failWhole(const Operand* culprit, std::string message);

    const Isa& isa_;
    Assembled& result_;
    Parser parser_;
    const BoundLayout* bound_ = nullptr;
    uint32_t spanned_ = 0;  ///< A bit for each operand that has a span.
};

}  // namespace isax
