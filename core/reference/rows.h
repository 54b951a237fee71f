#pragma once

#include "core/reference/table.h"

namespace SQLite {
class Statement;
}

namespace isax {

/// Runs a statement to its end. Throws std::runtime_error past the limits on a result's size.
Table readRows(SQLite::Statement& statement);

}  // namespace isax
