#pragma once

#include <set>
#include <string>

#include "core/reference/page.h"

namespace isax {

/// A page as an `article` whose id is its path. Only links to the pages of `present` are kept.
std::string htmlArticle(const Page& page, const std::set<Address>& present);

}  // namespace isax
