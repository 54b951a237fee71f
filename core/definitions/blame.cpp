#include "core/definitions/blame.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/definitions/documentation.h"
#include "core/definitions/expansion.h"

namespace isax {
namespace {

bool recurs(const std::vector<DefinitionFile>& files, size_t changeCount, const DefinitionError& error) {
    try {
        for (const Architecture& architecture : parseDefinitions(files, changeCount)) {
            expand(architecture);
            documentInstructions(architecture);
        }
        return false;
    } catch (const DefinitionError& other) {
        return other.origin().file == error.origin().file && other.origin().line == error.origin().line;
    }
}

}  // namespace

std::string describeMistake(const std::vector<DefinitionFile>& files, const DefinitionError& error) {
    const auto place = [&](Origin origin) {
        return fmt::format("{}:{}", files[origin.file].name, origin.line);
    };
    const bool inShipped = !files[error.origin().file].own && files.back().own;
    std::vector<Origin> changes;
    try {
        if (inShipped) changes = ownChanges(files);
    } catch (const DefinitionError&) {
        changes.clear();  // The shipped files are at fault by themselves.
    }
    if (changes.empty()) return fmt::format("{}: error: {}", place(error.origin()), error.what());

    const auto culprit = std::partition_point(changes.begin(), changes.end() - 1, [&](const Origin& change) {
        return !recurs(files, &change - changes.data() + 1, error);
    });
    return fmt::format("{}: error: this breaks the shipped definition at {}: {}", place(*culprit),
                       place(error.origin()), error.what());
}

}  // namespace isax
