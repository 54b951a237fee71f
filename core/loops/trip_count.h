#pragma once

#include "core/loops/values.h"

namespace isax::loops {

/// How a loop's number of iterations follows from its number of elements.
struct TripCount {
    enum class Match : uint8_t { Proved, Refuted, Unknown };

    /// Whether it is the elements divided by the lanes and rounded up, for every count from 1 to 2^30.
    Match match = Match::Unknown;
    uint32_t elements = 0;  ///< Where it is refuted.
    uint32_t iterations = 0;
    bool noneForZero = false;
    bool clampsNegative =
        false;  ///< It takes a negative count as signed, which a tail-predicated loop does not.
};

TripCount compareTripCount(Values& values, const Sum& iterations, const Sum& elements, uint32_t lanes);

}  // namespace isax::loops
