#pragma once

#include "core/definitions/definitions.h"

namespace isax {

/// Makes an architecture's targets from its `dialect`, `mode` and `target` sections, which it then drops.
void readTargets(Architecture& architecture, Origin firstFile);

}  // namespace isax
