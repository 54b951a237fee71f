#include "core/reference/table.h"

#include <fmt/format.h>

namespace isax {

std::string toText(const Cell& cell) {
    if (const auto* text = std::get_if<std::string>(&cell)) return *text;
    if (const auto* integer = std::get_if<int64_t>(&cell)) return std::to_string(*integer);
    if (const auto* real = std::get_if<double>(&cell)) return fmt::to_string(*real);
    return {};
}

}  // namespace isax
