#pragma once

#include <string>
#include <vector>

#include "app/cli/console.h"
#include "core/catalog/catalog.h"

namespace isax::cli {

struct Options {
    std::string targets;  ///< Separated by commas.
    std::string from;
    std::string to;
    std::vector<std::string> arguments;
    std::string file;
    std::string output;
    bool json = false;
    bool eachLine = false;
    bool raw = false;
    bool plain = false;
};

/// What every command works with.
struct Invocation {
    const Catalog& catalog;
    const Options& options;
    Console& console;

    // These throw UsageError.

    [[nodiscard]] const Target& target(const std::string& name) const;
    /// Those of `-t`: at least one.
    [[nodiscard]] std::vector<const Target*> targets() const;
    /// The arguments, one a line, or the file, or standard input.
    [[nodiscard]] std::string input() const;
};

void listTargets(const Invocation& run);
void encode(const Invocation& run);
void encodeSideBySide(const Invocation& run);
void decode(const Invocation& run);
void port(const Invocation& run);
void commute(const Invocation& run);

}  // namespace isax::cli
