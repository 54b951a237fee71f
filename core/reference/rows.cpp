#include "core/reference/rows.h"

#include "core/input/hex.h"
#include "db/sqlite.h"

namespace isax {
namespace {

constexpr size_t kMostRows = 1'000'000;
constexpr size_t kMostBytes = size_t{256} << 20;

Cell cellOf(const SQLite::Column& column) {
    if (column.isNull()) return {};
    if (column.isInteger()) return column.getInt64();
    if (column.isFloat()) return column.getDouble();
    if (column.isText()) return column.getString();
    return hexBytes({static_cast<const uint8_t*>(column.getBlob()), static_cast<size_t>(column.getBytes())});
}

}  // namespace

Table readRows(SQLite::Statement& statement) {
    Table table;
    const int width = statement.getColumnCount();
    for (int column = 0; column < width; ++column)
        table.columns.emplace_back(statement.getColumnName(column));
    size_t bytes = 0;
    while (statement.executeStep()) {
        std::vector<Cell>& row = table.rows.emplace_back();
        row.reserve(width);
        for (int column = 0; column < width; ++column) {
            const auto* text =
                std::get_if<std::string>(&row.emplace_back(cellOf(statement.getColumn(column))));
            bytes += sizeof(Cell) + (text != nullptr ? text->size() : 0);
            if (table.rows.size() > kMostRows || bytes > kMostBytes) {
                throw std::runtime_error(
                    "the result passes the limit of 1,000,000 rows or 256 MiB; add a LIMIT");
            }
        }
    }
    return table;
}

}  // namespace isax
