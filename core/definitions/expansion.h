#pragma once

#include <memory>
#include <vector>

#include "core/codec/isa.h"
#include "core/definitions/definitions.h"

namespace isax {

/// Checks an architecture's definitions and expands them for each of its targets. Throws DefinitionError.
std::vector<std::unique_ptr<Isa>> expand(const Architecture& architecture);

}  // namespace isax
