#pragma once

#include <expected>
#include <optional>
#include <string>
#include <vector>

#include "core/codec/assembler.h"

namespace isax {

/// An instruction apart from its target and encoding: an id, and operands in the portable notation.
struct Meaning {
    struct Value {
        OperandText operand;
        bool isDefault = false;  ///< A form that lacks the operand still means the same.
        std::string sameAs;      ///< How a target writes it whose operand has no `same_as` of its own.
        std::optional<std::string> gist;  ///< What it roughly does, in the words of its class's `near`.
    };

    std::string id;
    std::string variant;  ///< The one to prefer; empty for the shortest.
    std::vector<Value> values;
    std::string secondId;  ///< Of a pair's second half.
};

/// The instruction as the decoder would give it, in case it was written as an alias.
Instruction withoutAlias(const Isa& isa, const Instruction& instruction, const Context& context);

Meaning meaningOf(const Isa& isa, const Instruction& instruction, const Context& context);

/// The meaning of the commute partner with the sources exchanged, or why there is none.
std::expected<Meaning, std::string> commutedMeaning(const Isa& isa, const Instruction& instruction,
                                                    const Context& context);

/// The forms of the meaning's instruction; of a pair, only those with both its halves in their places.
std::vector<const Form*> formsFor(const Isa& isa, const Meaning& meaning);

/// Succeeds only if every operand keeps its value.
std::expected<Assembled, std::string> express(const Isa& isa, const Form& form, const Meaning& meaning,
                                              const Context& context);

/// In the first form that holds it, the preferred variant's first. The error is that of the first variant
/// tried, in its form that lacks the fewest operands.
std::expected<Assembled, std::string> express(const Isa& isa, const Meaning& meaning, const Context& context);

/// As LLVM prints it.
std::string textOf(const Isa& isa, const Assembled& assembled, const Context& context);

}  // namespace isax
