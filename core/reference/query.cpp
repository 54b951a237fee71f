#include "core/reference/query.h"

#include <sqlite3.h>

#include <algorithm>
#include <array>
#include <chrono>

#include "core/codec/scanner.h"
#include "core/reference/rows.h"
#include "db/catalog_file.h"
#include "db/sqlite.h"

namespace isax {
namespace {

using Clock = std::chrono::steady_clock;

constexpr auto kLongestRun = std::chrono::seconds(10);
constexpr int kLongestValue = 4 << 20;
constexpr int kLongestPattern = 1000;
constexpr const char* kReadOnly = "the catalog is read-only: only queries may run";

struct Watch {
    const std::stop_token& stop;
    Clock::time_point deadline = Clock::now() + kLongestRun;

    [[nodiscard]] bool expired() const { return Clock::now() > deadline; }
};

/// Some pragmas act as they are prepared, and some act on the whole process.
int authorize(void* /*unused*/, int action, const char* name, const char* /*argument*/,
              const char* /*database*/, const char* /*trigger*/) {
    static constexpr std::array<std::string_view, 7> kReadingPragmas{
        "data_version", "table_info", "table_xinfo",     "table_list",
        "index_list",   "index_info", "foreign_key_list"};
    if (action == SQLITE_PRAGMA) {
        return std::ranges::contains(kReadingPragmas, fold(name)) ? SQLITE_OK : SQLITE_DENY;
    }
    const bool barred = action == SQLITE_ATTACH || action == SQLITE_DETACH || action == SQLITE_TRANSACTION ||
                        action == SQLITE_SAVEPOINT;
    return barred ? SQLITE_DENY : SQLITE_OK;
}

/// Throws unless `sql` is exactly one statement that only reads.
void requireOneQuery(SQLite::Database& database, const std::string& sql) {
    int count = 0;
    for (const char* rest = sql.c_str(); *rest != '\0';) {
        sqlite3_stmt* statement = nullptr;
        const int status = sqlite3_prepare_v2(database.getHandle(), rest, -1, &statement, &rest);
        if (status == SQLITE_AUTH) throw std::runtime_error(kReadOnly);
        if (status != SQLITE_OK) throw std::runtime_error(database.getErrorMsg());
        const bool reads = sqlite3_stmt_readonly(statement) != 0;
        count += statement != nullptr ? 1 : 0;
        sqlite3_finalize(statement);
        if (!reads) throw std::runtime_error(kReadOnly);
    }
    if (count != 1)
        throw std::runtime_error(count == 0 ? "the query is empty" : "give one statement at a time");
}

}  // namespace

std::expected<Table, std::string> runQuery(const std::filesystem::path& catalog, const std::string& sql,
                                           const std::stop_token& stop) {
    Watch watch{stop};
    try {
        SQLite::Database database = db::openCatalog(catalog);
        database.exec("PRAGMA query_only = ON");
        sqlite3* handle = database.getHandle();
        sqlite3_limit(handle, SQLITE_LIMIT_ATTACHED, 0);
        sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, kLongestValue);
        sqlite3_limit(handle, SQLITE_LIMIT_LIKE_PATTERN_LENGTH, kLongestPattern);
        sqlite3_set_authorizer(handle, authorize, nullptr);
        constexpr int kStepsBetweenChecks = 500;
        sqlite3_progress_handler(
            handle, kStepsBetweenChecks,
            [](void* watched) {
                const Watch& own = *static_cast<Watch*>(watched);
                return own.stop.stop_requested() || own.expired() ? 1 : 0;
            },
            &watch);

        requireOneQuery(database, sql);
        SQLite::Statement statement(database, sql);
        Table table = readRows(statement);
        table.name = "query";
        return table;
    } catch (const std::runtime_error& error) {
        if (stop.stop_requested()) return std::unexpected<std::string>("the query was cancelled");
        if (watch.expired())
            return std::unexpected<std::string>("the query was stopped at the limit of 10 seconds");
        return std::unexpected(error.what());
    }
}

}  // namespace isax
