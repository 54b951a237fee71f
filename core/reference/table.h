#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace isax {

/// As SQLite has it; the first is NULL. A blob is given as hex text.
using Cell = std::variant<std::monostate, int64_t, double, std::string>;

/// Empty for NULL.
std::string toText(const Cell& cell);

/// Rows to show or export: a view, a comparison, a filtered list or a query's result.
struct Table {
    std::string name;
    std::vector<std::string> columns;
    std::vector<std::vector<Cell>> rows;
};

}  // namespace isax
