#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/catalog/catalog.h"
#include "core/codec/trace.h"

namespace isax {

/// Another architecture's nearest instruction. It is never exact, so `port` does not use it.
struct Counterpart {
    Trace trace;
    std::vector<std::string> differences;  ///< Sentences.
};

std::optional<Counterpart> counterpartOf(const Catalog& catalog, const Trace& written, const Isa& to);

/// The numbers that stand for a pair's {0} to {4} where no instruction gives any: registers 0 to 3, and a
/// constant.
using Slots = std::array<int64_t, 5>;
inline constexpr Slots kPlainSlots{0, 1, 2, 3, 7};

/// One side of a pair in the definitions, with its slots filled in.
std::string fillSlots(std::string pattern, const Slots& slots = kPlainSlots);

}  // namespace isax
