#pragma once

#include <memory>
#include <span>

#include "core/codec/isa.h"

namespace SQLite {
class Database;
}

namespace isax {

/// Writes each pair of the `[counterpart]` definitions, both ways round. Throws DefinitionError if no target
/// assembles a side.
void writeCounterparts(SQLite::Database& database, std::span<const Setting> groups,
                       std::span<const std::unique_ptr<Isa>> isas);

}  // namespace isax
