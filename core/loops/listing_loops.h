#pragma once

#include "core/binary/listing.h"
#include "core/loops/tail_predication.h"

namespace isax {

struct ListingLoops {
    /// Where a row of the listing is.
    struct Origin {
        std::string symbol;
        uint64_t address = 0;
    };

    std::vector<Loop> loops;  ///< Their line N is row N - 1.
    std::vector<Origin> origins;
};

/// The loops of a binary's code. The listing's index must be complete.
ListingLoops checkLoops(const Listing& listing, const std::stop_token& stop = {});

}  // namespace isax
