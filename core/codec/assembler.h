#pragma once

#include <expected>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/codec/isa.h"
#include "core/model/context.h"
#include "core/model/diagnostic.h"

namespace isax {

struct Assembled {
    Instruction instruction;
    Bits bits;
    OperandSpans spans;   ///< In the statement as it was written.
    Context next;         ///< For the instruction that follows.
    TextSpan unresolved;  ///< An operand that needs a linker; empty if none does.
    bool warned = false;
    std::string warning;  ///< Worded only by `assemble` and `assembleForm`.
};

struct Refusal {
    Diagnostic diagnostic;
    const Form* closest = nullptr;  ///< The form that got furthest; null for an unknown mnemonic.
    OperandSpans spans;             ///< The operands that it had read by then.
    Context next;                   ///< A refused line keeps its place in a block, so later lines stay right.
};

/// Assembles one statement: an instruction with no label or comment. A refusal names the broken rule;
/// `advise` in core/analysis adds fixes and other targets.
std::expected<Assembled, Refusal> assemble(const Isa& isa, std::string_view statement,
                                           const Context& context = {});

/// The same without explaining a refusal, for callers that only ask whether a statement fits. With
/// `before`, only the forms that are tried before that one.
std::optional<Assembled> tryAssemble(const Isa& isa, std::string_view statement, const Context& context = {},
                                     const Form* before = nullptr);

Bits bitsOf(const Isa& isa, const Instruction& instruction);

/// An operand's value in the portable notation, without a modifier's key.
struct OperandText {
    std::string name;
    std::string text;

    bool operator==(const OperandText&) const = default;
};

/// Assembles one form from operands given by name; those not given take their defaults.
std::expected<Assembled, std::string> assembleForm(const Isa& isa, const Form& form,
                                                   std::span<const OperandText> operands,
                                                   const Context& context);

}  // namespace isax
