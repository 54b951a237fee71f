#pragma once

#include <string>
#include <vector>

#include "app/cli/console.h"
#include "core/catalog/catalog.h"
#include "core/lanes/lanes.h"
#include "core/reference/reference.h"

namespace isax::cli {

struct Options {
    std::string targets;  ///< Separated by commas.
    std::vector<std::string> modes;
    std::string from;
    std::string to;
    std::vector<std::string> arguments;
    std::string definitions;  ///< A folder of the user's own.
    std::string file;
    std::string output;
    bool json = false;
    bool eachLine = false;
    bool raw = false;
    bool plain = false;
    bool list = false;
    bool rewrite = false;
    size_t object = 0;  ///< Counts from 1; zero for all.
    std::string symbol;
    std::string byteOrder;
    size_t limit = 20;
    LaneOptions lanes;

    std::string subject;  ///< What to export.
    std::string format;
    std::string sql;
    std::string matching;
    std::string category;
    std::string encoding;
    std::string operandClass;
    std::vector<std::string> traits;

    [[nodiscard]] bool filters() const {
        return !(matching + category + encoding + operandClass).empty() || !traits.empty();
    }
};

/// What every command works with.
struct Invocation {
    const Catalog& catalog;
    const Options& options;
    Console& console;

    // These throw UsageError.

    [[nodiscard]] const Target& target(const std::string& name) const;
    /// The same chip in the modes of `--mode`.
    [[nodiscard]] const Target& inModes(const Target& target) const;
    /// Those of `-t`: at least one.
    [[nodiscard]] std::vector<const Target*> targets() const;
    /// The same, or none without `-t`.
    [[nodiscard]] std::vector<const Target*> targetsIfAny() const;
    /// The arguments, with spaces between them.
    [[nodiscard]] std::string words() const;
    /// The arguments, one a line, or the file, or standard input.
    [[nodiscard]] std::string input() const;
};

void listTargets(const Invocation& run);
void encode(const Invocation& run);
void encodeSideBySide(const Invocation& run);
void decode(const Invocation& run);
void port(const Invocation& run);
void commute(const Invocation& run);
void explain(const Invocation& run);
void tailpred(const Invocation& run);
void lanes(const Invocation& run);
void show(const Invocation& run);
void search(const Invocation& run);
void sql(const Invocation& run);
void compare(const Invocation& run);
void exportFile(const Invocation& run);

std::vector<std::string> exportSubjects();

// What `export` shares with the commands that print the same. Each throws if it has no answer.

std::vector<Page> pagesNamed(const Invocation& run, const Reference& reference, const std::string& name);
Table queryResult(const Invocation& run, const std::string& statement);
Table comparisonTable(const Invocation& run);

}  // namespace isax::cli
