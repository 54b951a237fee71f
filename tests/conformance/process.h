#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace isax::test {

struct ProcessResult {
    bool crashed = false;
    std::string output;
    std::string errors;
};

/// Runs a program to its end. Throws if it cannot start.
ProcessResult runProcess(std::vector<std::string> command, std::string_view input);

}  // namespace isax::test
