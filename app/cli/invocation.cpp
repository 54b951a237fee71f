#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "app/cli/commands.h"
#include "core/input/file.h"

namespace isax::cli {

const Target& Invocation::target(const std::string& name) const {
    if (const Target* found = catalog.findTarget(name)) return *found;
    std::vector<std::string> known;
    for (const Target& each : catalog.targets()) {
        known.push_back(each.name == each.generation ? each.name
                                                     : fmt::format("{} ({})", each.name, each.generation));
    }
    throw UsageError(fmt::format("unknown target '{}'; the targets are {}", name, fmt::join(known, ", ")));
}

std::vector<const Target*> Invocation::targets() const {
    std::vector<const Target*> chosen;
    for (const auto part : std::views::split(options.targets, ',')) {
        std::string name(part.begin(), part.end());
        std::erase(name, ' ');
        const Target* found = &target(name);
        if (std::ranges::find(chosen, found) == chosen.end()) chosen.push_back(found);
    }
    if (chosen.empty()) throw UsageError("name a target with -t; 'isax targets' lists them");
    return chosen;
}

std::vector<const Target*> Invocation::targetsIfAny() const {
    return options.targets.empty() ? std::vector<const Target*>() : targets();
}

std::string Invocation::words() const {
    return fmt::format("{}", fmt::join(options.arguments, " "));
}

std::string Invocation::input() const {
    if (!options.arguments.empty()) return fmt::format("{}\n", fmt::join(options.arguments, "\n"));
    auto contents =
        options.file.empty() || options.file == "-" ? readStandardInput() : readFile(options.file);
    if (!contents) throw UsageError(contents.error());
    return std::move(*contents);
}

}  // namespace isax::cli
