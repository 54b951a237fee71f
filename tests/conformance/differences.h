#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace isax::test {

/// One place where we and LLVM disagree.
struct Difference {
    std::string kind;
    std::string subject;  ///< What differences.toml matches: an instruction's text, a mnemonic or an id.
    std::string detail;
};

using Differences = std::vector<Difference>;

/// The values of `key` in the entries of differences.toml under `check` for `target`.
std::vector<std::string> listedExamples(std::string_view check, std::string_view target,
                                        std::string_view key);

/// Fails the test for each of `found` that differences.toml does not list under `check` for `target`, and for
/// each entry there that matches none.
void expectOnlyListed(std::string_view check, std::string_view target, const Differences& found);

}  // namespace isax::test
