#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "db/sqlite.h"

namespace isax::db {

// These throw std::runtime_error.

/// Script N takes a workspace from version N to N + 1.
std::span<const char* const> workspaceMigrations();

/// Runs the scripts that the database has not had, all or none.
void migrate(SQLite::Database& database, std::span<const char* const> scripts);

/// "is damaged (...)" or "is from a newer version..."; empty if it can be used. Changes nothing.
std::string workspaceFault(const std::filesystem::path& file);

/// Moves a database and its journals to a name that is free, and returns that.
std::filesystem::path keepAside(const std::filesystem::path& file);

}  // namespace isax::db
