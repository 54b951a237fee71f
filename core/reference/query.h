#pragma once

#include <expected>
#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

#include "core/reference/table.h"

namespace isax {

/// Runs one statement of a user's SQL on a connection of its own, so any thread may call it. The statement
/// can only read the catalog. It ends with an error when `stop` is requested or a limit of docs/sql.md is
/// passed.
std::expected<Table, std::string> runQuery(const std::filesystem::path& catalog, const std::string& sql,
                                           const std::stop_token& stop = {});

}  // namespace isax
