#pragma once

#include <algorithm>
#include <span>

#include "core/model/target.h"

namespace isax {

/// Whether a target is one of those up to its architecture's last default. The later ones are offered in a
/// menu, and cost nothing until they are chosen. `target` is one of `targets`.
inline bool isEveryday(std::span<const Target> targets, const Target& target) {
    return std::ranges::any_of(targets.subspan(&target - targets.data()), [&](const Target& later) {
        return later.shownByDefault && later.dialect.architecture == target.dialect.architecture;
    });
}

}  // namespace isax
