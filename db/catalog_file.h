#pragma once

#include <filesystem>

#include "db/sqlite.h"

namespace isax::db {

// These throw SQLite::Exception.

/// A new, empty catalog with its schema.
SQLite::Database createCatalog(const std::filesystem::path& file);

/// Derives traits, pages and the search index from the rows written so far.
void completeCatalog(SQLite::Database& database);

SQLite::Database openCatalog(const std::filesystem::path& file);

}  // namespace isax::db
