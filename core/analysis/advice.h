#pragma once

#include <string_view>

#include "core/catalog/catalog.h"
#include "core/codec/assembler.h"

namespace isax {

/// Completes a refusal with what only other targets and other spellings can tell: a rename, a fix that
/// assembles, and the targets where the statement works.
Diagnostic advise(const Catalog& catalog, const Isa& isa, std::string_view statement, const Context& context,
                  const Refusal& refusal);

}  // namespace isax
