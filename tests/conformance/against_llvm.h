#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <string_view>

#include "tests/conformance/llvm_oracle.h"
#include "tests/support/each_target.h"

namespace isax::test {

/// Runs for each target, where LLVM 22 is installed.
class AgainstLlvm : public EachTarget {
protected:
    void SetUp() override {
        if (LlvmOracle::installed()) return;
        constexpr std::string_view kMissing = "LLVM 22 was not found; install llvm-22 and llvm-22-dev";
        const char* ci = std::getenv("CI");
        if (ci != nullptr && std::string_view(ci) == "true") GTEST_FAIL() << kMissing;
        GTEST_SKIP() << kMissing;
    }
};

}  // namespace isax::test
