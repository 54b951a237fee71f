#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/spans.h"

namespace isax {

/// A statement to write in place of a refused one.
struct Fix {
    std::string label;  ///< "write v_add_co_u32"
    std::string statement;
};

/// Why a statement was refused.
struct Diagnostic {
    TextSpan span;
    std::string message;  ///< The rule that was broken.
    std::optional<Fix> fix;
    std::vector<std::string> worksOn;  ///< Names of the targets that accept the statement as it is.

    /// The message with its fix and targets, as one line.
    [[nodiscard]] std::string full() const;
};

}  // namespace isax
