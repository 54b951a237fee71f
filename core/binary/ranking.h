#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/catalog/catalog.h"

namespace isax {

/// The share, from 0 to 1, of the first bytes that lie in valid instructions.
double validShare(const Isa& isa, std::span<const uint8_t> bytes);

struct TargetFit {
    const Target* target = nullptr;
    double validShare = 0;
    /// From 0 to 1: how much better than random bytes they decode, as most bytes are valid on a dense target.
    double score = 0;
};

/// The valid share of random bytes. A caller that ranks again and again can keep it.
double chanceShare(const Isa& isa);

TargetFit fitOf(const Isa& isa, std::span<const uint8_t> bytes);
TargetFit fitOf(const Isa& isa, std::span<const uint8_t> bytes, double chance);

/// Puts the best first; of equals, one that starts from no other, and then the later.
void sortByFit(std::vector<TargetFit>& fits);

/// Every chip, the best first.
std::vector<TargetFit> rankTargets(const Catalog& catalog, std::span<const uint8_t> bytes);

}  // namespace isax
