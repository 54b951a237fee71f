#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/model/isa_tables.h"
#include "core/model/target.h"

namespace isax {

// The flat forms in which the catalog keeps what the codec loads without running a query per instruction.
// Reading throws std::runtime_error on a damaged image.

/// Without the layouts, which have an image each.
std::string toImage(const IsaTables& tables);
std::string toImage(const Layout& layout);
std::string toImage(const std::vector<Target>& targets);
IsaTables tablesFromImage(std::string_view image);
Layout layoutFromImage(std::string_view image);
std::vector<Target> targetsFromImage(std::string_view image);

}  // namespace isax
