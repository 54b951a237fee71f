#pragma once

#include "core/codec/isa.h"

namespace isax {

/// Whether some text of `form` assembles to other bits, through a form that is tried before it. Only such
/// forms cost the decoder a second pass. `isa` must have every form that follows another of its spelling
/// marked shadowed.
bool isEverShadowed(const Isa& isa, const Form& form);

}  // namespace isax
