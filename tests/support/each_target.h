#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "tests/support/shipped.h"

namespace isax::test {

/// A test that runs once for each target of the catalog:
/// `INSTANTIATE_TEST_SUITE_P(Prefix, Suite, eachTarget(), targetName)`.
class EachTarget : public testing::TestWithParam<std::string> {
protected:
    static const Target& target() { return *shippedCatalog().findTarget(GetParam()); }
    static const Isa& isa() { return shippedCatalog().isa(target()); }
};

inline auto eachTarget() {
    std::vector<std::string> names;
    for (const Target& target : shippedCatalog().targets()) {
        // A mode of a target that itself varies another adds nothing that those two lack.
        if (target.chip.empty() || shippedCatalog().findTarget(target.base)->base.empty())
            names.push_back(target.name);
    }
    return testing::ValuesIn(names);
}

/// For what does not depend on the few forms in which a chip varies another: the targets that start from
/// none, and one in each other mode.
inline auto mainTargets() {
    std::vector<std::string> names{"gfx1100w64", "gfx1200t16"};
    for (const Target& target : shippedCatalog().targets()) {
        if (target.base.empty()) names.push_back(target.name);
    }
    return testing::ValuesIn(names);
}

inline std::string identifierOf(std::string name) {
    std::ranges::replace(name, '-', '_');
    return name;
}

inline std::string targetName(const testing::TestParamInfo<std::string>& info) {
    return identifierOf(info.param);
}

}  // namespace isax::test
