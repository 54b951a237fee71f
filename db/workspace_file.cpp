#include "db/workspace_file.h"

#include <sqlite3.h>

#include <algorithm>
#include <array>
#include <set>

#include "db/sqlite.h"

namespace isax::db {
namespace {

namespace fs = std::filesystem;

constexpr std::array kMigrations{
#include "workspace/1.sql.inc"
};

int versionOf(SQLite::Database& database) {
    return database.execAndGet("PRAGMA user_version").getInt();
}

std::set<std::string> columnsOf(const SQLite::Database& database) {
    SQLite::Statement rows(database,
                           "SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c "
                           "WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'");
    std::set<std::string> columns;
    while (rows.executeStep()) columns.insert(rows.getColumn(0).getString());
    return columns;
}

}  // namespace

std::span<const char* const> workspaceMigrations() {
    return kMigrations;
}

void migrate(SQLite::Database& database, std::span<const char* const> scripts) {
    SQLite::Transaction transaction(database);
    for (auto version = static_cast<size_t>(versionOf(database)); version < scripts.size(); ++version) {
        database.exec(scripts[version]);
        database.exec("PRAGMA user_version = " + std::to_string(version + 1));
    }
    transaction.commit();
}

std::string workspaceFault(const fs::path& file) try {
    if (!fs::exists(file)) return "";
    constexpr int kPatienceMilliseconds = 5000;
    SQLite::Database database(file.string(), SQLite::OPEN_READONLY, kPatienceMilliseconds);
    const int version = versionOf(database);
    if (version > std::ssize(kMigrations))
        return "is from a newer version of ISA Explorer (workspace version " + std::to_string(version) + ")";
    if (version < 0 || database.execAndGet("PRAGMA quick_check(1)").getString() != "ok")
        return "is damaged (it fails SQLite's check)";
    SQLite::Database model(":memory:", SQLite::OPEN_READWRITE);
    migrate(model, workspaceMigrations().first(version));
    return columnsOf(model) == columnsOf(database) ? "" : "is damaged (its tables are not a workspace's)";
} catch (const SQLite::Exception& error) {
    // A busy or unreadable file may be perfectly sound.
    constexpr std::array kDamage{SQLITE_CORRUPT, SQLITE_NOTADB, SQLITE_ERROR};
    if (!std::ranges::contains(kDamage, error.getErrorCode())) throw;
    return std::string("is damaged (") + error.what() + ")";
}

fs::path keepAside(const fs::path& file) {
    std::string aside;
    for (int number = 1; aside.empty() || fs::exists(aside); ++number)
        aside = file.string() + ".kept-" + std::to_string(number);
    for (const char* ending : {"-wal", "-shm", "-journal", ""}) {
        if (fs::exists(file.string() + ending)) fs::rename(file.string() + ending, aside + ending);
    }
    return aside;
}

}  // namespace isax::db
