#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace isax::test {

/// A temporary folder that is removed with its contents.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    [[nodiscard]] std::string path(std::string_view name = {}) const { return (folder_ / name).string(); }
    /// Returns the file's path.
    std::string write(std::string_view name, std::string_view contents) const;  // NOLINT(*-nodiscard)
    [[nodiscard]] std::string read(std::string_view name) const;

private:
    std::filesystem::path folder_;
};

struct Outcome {
    int status = 0;  ///< Negative if it crashed.
    std::string out;
    std::string errors;
};

/// Runs a program from the PATH, or by its path, with `input` as its standard input.
Outcome runProgram(const std::vector<std::string>& command, std::string_view input = {});

/// Runs the isax that was built with the tests.
Outcome runIsax(std::vector<std::string> arguments, std::string_view input = {});

}  // namespace isax::test
