#include "core/model/diagnostic.h"

#include <fmt/format.h>

namespace isax {

std::string Diagnostic::full() const {
    std::string text = message;
    if (fix) text += "; " + fix->label;
    if (!worksOn.empty()) text += fmt::format(" (as written, it assembles on {})", fmt::join(worksOn, ", "));
    return text;
}

}  // namespace isax
