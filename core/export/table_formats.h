#pragma once

#include <string>
#include <vector>

#include "core/reference/table.h"

// The formats behind formatTable().

namespace isax {

std::string csvTable(const Table& table);
std::string markdownTable(const Table& table);
std::string htmlTable(const Table& table);
std::string sqliteTable(const Table& table);
std::string jsonTable(const Table& table);

/// Each row as a JSON object on one line.
std::vector<std::string> jsonRows(const Table& table);

/// The column names as keys. A query may repeat a name, which then becomes "name_2".
std::vector<std::string> distinctColumns(const Table& table);

/// Whether the column has numbers and no text, so that it is aligned to the right.
bool holdsNumbers(const Table& table, size_t column);

}  // namespace isax
