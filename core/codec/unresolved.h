#pragma once

#include <string>
#include <string_view>

namespace isax {

/// What is said of an operand or a value that needs a linker.
inline std::string unresolvedNote(std::string_view written) {
    return std::string(written) + " is unresolved: a linker fills it in, and its bits here are a placeholder";
}

}  // namespace isax
