#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/codec/isa.h"

namespace isax {

/// What only the loader needs to know of a form.
struct FormSource {
    Origin origin;
    std::vector<std::string> overrides;
};

/// The forms that can be decoded, in the order to try them. `sources` parallels the forms.
std::vector<uint32_t> decodeOrder(const IsaTables& tables, std::span<const FormSource> sources);

/// Throws DefinitionError if some bits are two instructions and neither overrides the other.
void checkOverlaps(const Isa& isa, std::span<const FormSource> sources);

}  // namespace isax
