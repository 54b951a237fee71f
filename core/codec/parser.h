#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <optional>
#include <string>

#include "core/codec/findings.h"
#include "core/codec/scanner.h"
#include "core/model/context.h"
#include "core/model/instruction.h"
#include "core/model/symbols.h"

namespace isax {

class Isa;

/// How operands are written.
enum class Notation : uint8_t {
    Native,
    /// The same text means the same on every target: offsets count bytes, a constant is the value that the
    /// hardware sees, and "do not wait" has no number. Ports pass operands in it.
    Portable,
};

/// Why one form did not take a statement.
struct Failure {
    TextSpan span;
    uint32_t progress = 0;  ///< The failure with the most is the one that the user reads.
    std::string message;
    const Operand* missing = nullptr;  ///< Set if the text holds nothing like this operand.
    size_t expectedEnd = 0;            ///< Where `message` turns from what was expected to what was found.
};

/// What an operand kind reads text from and writes field values to, while a statement is tried against forms.
class Parser : public Scanner {
public:
    /// Field values go straight into `instruction`.
    Parser(const Isa& isa, Scanner scanner, Instruction& instruction, const Context& context,
           Notation notation, bool explaining)
        : Scanner(scanner),
          isa_(isa),
          instruction_(instruction),
          context_(context),
          notation_(notation),
          findings_(explaining) {}

    [[nodiscard]] const Isa& isa() const { return isa_; }
    [[nodiscard]] const Context& context() const { return context_; }
    [[nodiscard]] bool portable() const { return notation_ == Notation::Portable; }
    [[nodiscard]] bool explaining() const { return findings_.explaining(); }
    /// Within a mnemonic nothing separates tokens: match a prefix of rest(), which may be empty.
    [[nodiscard]] bool inMnemonic() const { return inMnemonic_; }
    [[nodiscard]] const Instruction& instruction() const { return instruction_; }
    Findings& findings() { return findings_; }

    [[nodiscard]] bool isSet(const Operand& operand, unsigned part = 0) const {
        return ((assigned_ >> operand.parts[part]) & 1U) != 0;
    }

    /// Fails if the value does not fit the field, or another operand gave the field another value.
    /// Zero fits a part that the operand lacks.
    [[nodiscard]] bool set(const Operand& operand, unsigned part, uint32_t value) {
        const FieldIndex field = operand.parts[part];
        if (field == kNoField) return value == 0 || failToFit(operand, part);
        uint32_t& slot = instruction_.values[field];
        if ((uint64_t{value} >> instruction_.layout->fields[field].width) != 0) {
            return failToFit(operand, part);
        }
        if (isSet(operand, part) && slot != value) return failToAgree(operand, part);
        slot = value;
        assigned_ |= 1U << field;
        return true;
    }
    [[nodiscard]] bool set(const Operand& operand, uint32_t value) { return set(operand, 0, value); }

    /// Whether the next token can start an expression. A name can if the program defines it.
    bool atExpression() {
        const char next = peek();
        if (isDigit(next) || next == '-' || next == '+' || next == '(' || next == '~' || next == '!' ||
            next == '\'')
            return true;
        return context_.symbols != nullptr && next != '\0' && atKnownName();
    }
    /// Whether the next token is a name that may be a symbol, defined or not. Never outside a program.
    bool atName();
    /// A constant expression with the GNU assembler's operators and precedence. Fails with its own message.
    std::optional<int64_t> expression();
    /// One term with its unary operators, for where a binary operator would be read wrongly: `|1|`.
    std::optional<int64_t> term();
    /// An expression that may also be a label or a symbol for the linker, with any `@specifier`.
    std::optional<Value> symbolic();
    /// How far `target` lies past `base`, an address near this instruction. Nothing if only a linker knows.
    [[nodiscard]] std::optional<int64_t> distanceTo(const Value& target, uint64_t base) const;
    /// After `=`: reads an expression, and gives the address of the literal pool's word that holds it.
    std::optional<Value> pooled();
    /// Notes that the operand just read needs a linker, and that its field holds only what an object file
    /// would.
    void leaveUnresolved() { unresolved_ = operandSpan(); }

    /// Records why the form does not fit, and returns false. A span that ends later wins over other forms.
    template <typename... Args>
    bool fail(TextSpan span, fmt::format_string<Args...> message, Args&&... args) {
        if (explaining()) record(span, fmt::vformat(message, fmt::make_format_args(args...)));
        return false;
    }
    /// Fails at the next token with "expected WHAT, found ...". It loses to a fail() on the same token.
    bool failExpecting(std::string_view what, const Operand* missing = nullptr);
    /// The same, with what the operand's class accepts.
    bool failExpecting(const Operand& operand);
    bool expect(char mark);
    /// The failure that got furthest, when explaining.
    [[nodiscard]] const std::optional<Failure>& failure() const { return failure_; }
    /// The current operand's text so far.
    [[nodiscard]] TextSpan operandSpan() const { return spanFrom(operandStart_); }

private:
    friend class FormMatcher;

    bool atKnownName();
    void record(TextSpan span, std::string message);
    void record(Failure failure);
    bool failToFit(const Operand& operand, unsigned part);
    bool failToAgree(const Operand& operand, unsigned part);

    const Isa& isa_;
    Instruction& instruction_;
    const Context& context_;
    Notation notation_;
    Findings findings_;
    uint32_t assigned_ = 0;  ///< A bit for each field.
    std::optional<Failure> failure_;
    TextSpan unresolved_;
    uint32_t operandStart_ = 0;
    bool inMnemonic_ = false;
};

}  // namespace isax
