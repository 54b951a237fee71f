#pragma once

#include "core/definitions/definitions.h"

namespace SQLite {
class Database;
}

namespace isax {

/// Writes what an architecture says of its instructions apart from any target, with its topics, formats and
/// errata.
void writeProse(SQLite::Database& database, const Architecture& architecture);

}  // namespace isax
