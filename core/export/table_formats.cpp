#include "core/export/table_formats.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/codec/scanner.h"
#include "core/export/exports.h"

namespace isax {

std::string formatTable(const Table& table, TableFormat format) {
    switch (format) {
        case TableFormat::Csv:
            return csvTable(table);
        case TableFormat::Json:
            return jsonTable(table);
        case TableFormat::Markdown:
            return markdownTable(table);
        case TableFormat::Html:
            return htmlTable(table);
        case TableFormat::Sqlite:
            break;
    }
    return sqliteTable(table);
}

std::vector<std::string> distinctColumns(const Table& table) {
    std::set<std::string> taken;
    std::vector<std::string> names;
    for (const std::string& column : table.columns) {
        std::string name = column;
        for (int count = 2; !taken.insert(fold(name)).second; ++count)
            name = fmt::format("{}_{}", column, count);
        names.push_back(std::move(name));
    }
    return names;
}

bool holdsNumbers(const Table& table, size_t column) {
    bool numbers = false;
    for (const std::vector<Cell>& row : table.rows) {
        if (std::holds_alternative<std::string>(row[column])) return false;
        numbers = numbers || !std::holds_alternative<std::monostate>(row[column]);
    }
    return numbers;
}

}  // namespace isax
