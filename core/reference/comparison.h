#pragma once

#include "core/reference/reference.h"

namespace isax {

/// What became of each instruction between two targets, matched by id, so a name that was reused is not
/// mistaken for the same instruction. The columns are `instruction` (the id), `change`, `before`, `after` and
/// `summary`. An instruction has one row for each change, which is one of changeNames().
Table compareTargets(const Reference& reference, const Target& from, const Target& to);

/// "added", "removed", "renamed", "renumbered", "operands", "encodings"
std::vector<std::string> changeNames();

}  // namespace isax
