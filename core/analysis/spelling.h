#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/codec/isa.h"

namespace isax {

/// How many characters must be inserted, removed, changed or swapped with a neighbour, up to `limit` + 1.
size_t editDistance(std::string_view first, std::string_view second, size_t limit);

/// The target's mnemonics that are fewest slips away from `word`, if two at most.
std::vector<std::string> nearestSpellings(const Isa& isa, std::string_view word);

}  // namespace isax
