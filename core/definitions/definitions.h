#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "core/model/setting.h"
#include "core/model/target.h"

namespace isax {

struct DefinitionFile {
    std::string name;  ///< As messages should show it.
    std::string text;
    bool own = false;  ///< A user's file, which may replace shipped definitions. These come last.
};

/// The `.toml` files below a folder, sorted by path. Throws std::runtime_error if one cannot be read.
std::vector<DefinitionFile> readDefinitionFiles(const std::filesystem::path& folder);

/// One architecture's definitions as they were written, for all of its targets.
struct Architecture {
    std::string name;
    std::vector<Target> targets;
    std::vector<Setting> instructions;
    /// By section (`format`, `class`...), each in the order written.
    std::map<std::string, std::vector<Setting>, std::less<>> sections;
    /// An unused definition is a mistake from this file on: a user's override may leave shipped ones unused.
    uint32_t firstStrictFile = 0;

    [[nodiscard]] std::span<const Setting> section(std::string_view key) const {
        const auto found = sections.find(key);
        return found == sections.end() ? std::span<const Setting>{} : found->second;
    }
};

/// Throws DefinitionError, whose origin indexes `files`. Only the first `changeCount` of ownChanges() apply.
std::vector<Architecture> parseDefinitions(const std::vector<DefinitionFile>& files,
                                           size_t changeCount = SIZE_MAX);

/// The user's definitions that bear on shipped ones: overrides, targets and variants.
std::vector<Origin> ownChanges(const std::vector<DefinitionFile>& files);

}  // namespace isax
