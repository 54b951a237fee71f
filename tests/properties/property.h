#pragma once

#include <rapidcheck/Assertions.h>
#include <rapidcheck/Log.h>

#include <functional>
#include <vector>

#include "tests/support/each_target.h"
#include "tests/support/form_cases.h"

namespace isax::test {

/// Checks properties of each target on inputs from a fixed seed. `RC_PARAMS="seed=7 max_success=1000000"` in
/// the environment explores further.
class Properties : public EachTarget {
protected:
    void SetUp() override;

    /// Fails the test with the smallest input on which one of the property's RC_ASSERTs does.
    static void holds(const std::function<void()>& property);

    // These draw inputs, inside a property.
    static size_t below(size_t limit);
    static Bytes anyBytes();
    [[nodiscard]] FormCase anyCase() const;
    /// A valid instruction with a few bits flipped, which reaches what random bytes seldom do.
    [[nodiscard]] Bytes anyNearMiss() const;

private:
    std::vector<FormCases> forms_;
};

}  // namespace isax::test
