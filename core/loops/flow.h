#pragma once

#include <span>
#include <vector>

#include "core/loops/steps.h"

namespace isax::loops {

struct BasicBlock {
    std::span<const Step> steps;
    std::vector<size_t> successors;
    std::vector<size_t> predecessors;
    bool entry = false;     ///< Control can come from code that is not in view.
    size_t rank = 0;        ///< In Flow::order. An edge that does not raise it closes a loop.
    Registers leaving = 0;  ///< What is live where control leaves the routine from it.
    Registers liveIn = 0;
    Registers liveOut = 0;
};

/// The control flow and live registers of one routine, under the Arm procedure call standard.
struct Flow {
    explicit Flow(std::span<const Step> routine);

    std::vector<BasicBlock> blocks;
    std::vector<size_t> order;  ///< Reverse postorder.
};

/// What a call may change.
inline constexpr Registers kCallerSaved =
    0xf | general(12) | general(kLr) | singles(0, 16) | kFlags | kPredicate;

Registers liveBefore(const Step& step, Registers after);

/// The runs of steps that no jump enters or leaves, and that hold a backward jump.
std::vector<std::span<const Step>> routinesWithLoops(std::span<const Step> steps);

}  // namespace isax::loops
