#pragma once

#include <gtest/gtest.h>

#include <string>

#include "tests/support/scratch.h"

namespace isax::test {

/// What libxml2 finds in a document, which must be well formed.
inline std::string xpath(const std::string& document, const std::string& expression) {
    Outcome outcome = runProgram({"xmllint", "--nonet", "--xpath", expression, "-"}, document);
    EXPECT_EQ(outcome.errors, "");
    if (outcome.out.ends_with('\n')) outcome.out.pop_back();
    return outcome.out;
}

}  // namespace isax::test
