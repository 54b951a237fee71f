#pragma once

#include <string>

#include "core/codec/trace.h"

namespace isax {

/// The bits in rows of 32, with each field's position above and its name below, then a line of what the
/// fields hold. With `colour`, fields are told apart by terminal colours too.
std::string textDiagram(const Trace& trace, bool colour);

}  // namespace isax
