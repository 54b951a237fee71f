#pragma once

#include <cstdint>
#include <vector>

#include "core/model/isa_tables.h"

namespace isax {

/// Fills in the decision tree over the forms in `order`, which every leaf keeps.
void buildDecodeTree(IsaTables& tables, const std::vector<uint32_t>& order);

}  // namespace isax
