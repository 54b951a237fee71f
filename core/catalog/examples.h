#pragma once

#include <optional>
#include <string>

#include "core/codec/trace.h"

namespace isax {

/// The shared table of the field values that examples prefer. No class names it.
inline constexpr std::string_view kExamplesTable = "examples";

/// A use of a form with sensible operands.
struct Example {
    /// One line that assembles alone. An instruction that opens a block is followed by enough to fill it.
    std::string source;
    std::vector<uint8_t> bytes;  ///< Of the whole line.
    Trace trace;                 ///< Of the instruction itself.
};

/// Nothing for an alias, or if no choice of the preferred values is valid.
std::optional<Example> exampleOf(const Isa& isa, const Form& form);

}  // namespace isax
