#include <fmt/format.h>
#include <sqlite3.h>

#include <algorithm>
#include <memory>

#include "core/export/table_formats.h"
#include "db/sqlite.h"

namespace isax {
namespace {

using SqliteMemory = std::unique_ptr<void, decltype(&sqlite3_free)>;

std::string_view textOf(const SqliteMemory& memory, size_t size = std::string_view::npos) {
    if (!memory) throw std::bad_alloc();
    const auto* text = static_cast<const char*>(memory.get());
    return size == std::string_view::npos ? std::string_view(text) : std::string_view(text, size);
}

std::string quotedName(const std::string& name) {
    return std::string(textOf({sqlite3_mprintf("\"%w\"", name.c_str()), sqlite3_free}));
}

void bindCell(SQLite::Statement& statement, int index, const Cell& cell) {
    std::visit(
        [&]<typename Value>(const Value& value) {
            if constexpr (std::is_same_v<Value, std::monostate>) {
                statement.bind(index);
            } else {
                statement.bind(index, value);
            }
        },
        cell);
}

}  // namespace

std::string sqliteTable(const Table& table) {
    std::string name = table.name.empty() ? "result" : table.name;
    std::ranges::replace(name, '-', '_');
    // Columns have no type, so that each value keeps its own.
    std::vector<std::string> columns = distinctColumns(table);
    std::ranges::transform(columns, columns.begin(), quotedName);

    SQLite::Database database(":memory:", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    SQLite::Transaction transaction(database);
    database.exec(fmt::format("CREATE TABLE {} ({})", quotedName(name), fmt::join(columns, ", ")));
    SQLite::Statement insert(database, fmt::format("INSERT INTO {} VALUES ({})", quotedName(name),
                                                   fmt::join(std::vector(columns.size(), '?'), ", ")));
    for (const std::vector<Cell>& row : table.rows) {
        int index = 0;
        for (const Cell& cell : row) bindCell(insert, ++index, cell);
        insert.exec();
        insert.reset();
    }
    transaction.commit();

    sqlite3_int64 size = 0;
    const SqliteMemory image(sqlite3_serialize(database.getHandle(), "main", &size, 0), sqlite3_free);
    return std::string(textOf(image, size));
}

}  // namespace isax
