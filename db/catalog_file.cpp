#include "db/catalog_file.h"

namespace isax::db {

SQLite::Database createCatalog(const std::filesystem::path& file) {
    SQLite::Database database(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    // A catalog is renamed into place only once it is whole, so it needs no journal.
    database.exec("PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; PRAGMA foreign_keys = ON");
    database.exec(
        "PRAGMA cache_size = -131072");  // In KiB: the whole catalog, which deriving reads many times.
    database.exec(
#include "schema.sql.inc"
    );
    database.exec(
#include "documentation.sql.inc"
#include "views.sql.inc"
    );
    return database;
}

void completeCatalog(SQLite::Database& database) {
    database.exec(
#include "derive.sql.inc"
    );
}

SQLite::Database openCatalog(const std::filesystem::path& file) {
    SQLite::Database database(file.string(), SQLite::OPEN_READONLY);
    // A catalog is only ever replaced whole, so it need not be locked and checked again for each query.
    database.exec("PRAGMA locking_mode = EXCLUSIVE");
    return database;
}

}  // namespace isax::db
