#pragma once

#include "core/loops/steps.h"
#include "core/loops/tail_predication.h"

namespace isax::loops {

/// What a tail predicate would change in the last iteration of a loop. It changes nothing in the others.
struct LaneReport {
    std::vector<LoopNote> changes;
    std::vector<LoopNote> doubts;  ///< Changes that matter only if code that is not in view reads them.
    std::vector<LoopNote> assumptions;
    /// For each step, whether the count's predicate is all that masks it.
    std::vector<bool> maskedByCountAlone;
};

/// In a loop that is `predicated` already, loads and stores are meant to be masked, and the rest is compared
/// with what it would do to whole vectors.
LaneReport followFalseLanes(std::span<const Step> body, uint32_t elementBits, Registers liveAfter,
                            bool predicated);

}  // namespace isax::loops
