#pragma once

#include "core/loops/steps.h"
#include "core/loops/tail_predication.h"

namespace isax::loops {

/// What the analyses found out about a convertible loop.
struct Conversion {
    std::span<const Step> body;
    std::vector<bool> maskedByCountAlone;
    const Step* before = nullptr;     ///< The last step on the way in.
    const Step* start = nullptr;      ///< A loop start that may go.
    const Step* decrement = nullptr;  ///< Of the count, if nothing else needs it.
    int countRegister = 0;
    uint32_t elementBits = 0;
};

class Rewriter {
public:
    explicit Rewriter(const Program& program);

    /// Takes note of how the whole program writes its addresses.
    void survey(std::span<const Step> steps);

    /// False if the target has no tail-predicated loops.
    [[nodiscard]] bool possible() const {
        return start_ != nullptr && guardedStart_ != nullptr && end_ != nullptr;
    }
    [[nodiscard]] std::expected<std::vector<SourceEdit>, LoopNote> rewrite(
        const Conversion& conversion) const;

private:
    class Edits;

    const Program& program_;
    const Form* start_ = nullptr;
    const Form* guardedStart_ = nullptr;
    const Form* end_ = nullptr;
    /// Some address is written as a distance, as in a listing, so the code around a loop must stay where it
    /// is.
    bool keepsAddresses_ = false;
};

}  // namespace isax::loops
