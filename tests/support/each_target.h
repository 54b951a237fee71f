#pragma once

#include <gtest/gtest.h>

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
    for (const Target& target : shippedCatalog().targets()) names.push_back(target.name);
    return testing::ValuesIn(names);
}

inline std::string targetName(const testing::TestParamInfo<std::string>& info) {
    return info.param;
}

}  // namespace isax::test
