#pragma once

#include "core/definitions/definitions.h"

namespace isax {

/// `file:line: error: ...`. Where a user's change breaks a shipped definition, the place is that of the
/// change.
std::string describeMistake(const std::vector<DefinitionFile>& files, const DefinitionError& error);

}  // namespace isax
