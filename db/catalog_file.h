#pragma once

#include <SQLiteCpp/Database.h>

#include <filesystem>

namespace isax::db {

// Both throw SQLite::Exception.

/// A new, empty catalog with its schema.
SQLite::Database createCatalog(const std::filesystem::path& file);

SQLite::Database openCatalog(const std::filesystem::path& file);

}  // namespace isax::db
