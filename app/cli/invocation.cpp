#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "app/cli/commands.h"
#include "core/catalog/target_lists.h"
#include "core/input/file.h"

namespace isax::cli {

const Target& Invocation::target(const std::string& name) const {
    if (const Target* found = catalog.findTarget(name)) return inModes(*found);
    std::vector<std::string> known;
    for (const Target* each : chipsOf(catalog.targets())) {
        const bool first = each->name != each->generation && catalog.findTarget(each->generation) == each;
        known.push_back(first ? fmt::format("{} ({})", each->name, each->generation) : each->name);
    }
    throw UsageError(fmt::format("unknown target '{}'; the targets are {}", name, fmt::join(known, ", ")));
}

const Target& Invocation::inModes(const Target& target) const {
    const Target& switched = isax::inModes(catalog.targets(), target, options.modes);
    // Beside other targets, one that has no such mode stays as it is.
    const bool alone = options.from.empty() && !options.targets.contains(',');
    for (const std::string& mode : options.modes) {
        if (hasMode(switched, mode)) continue;
        const auto has = [&](const Target& each) { return hasMode(each, mode); };
        if (std::ranges::none_of(catalog.targets(), has))
            throw UsageError(fmt::format("unknown mode '{}'; 'isax targets' lists each target's", mode));
        if (std::ranges::any_of(modesOf(catalog.targets(), target),
                                [&](const Target* each) { return has(*each); }))
            throw UsageError(
                fmt::format("{} cannot be in {} at once", target.name, fmt::join(options.modes, " and ")));
        if (alone) throw UsageError(fmt::format("{} has no {} mode", target.name, mode));
    }
    return switched;
}

std::vector<const Target*> Invocation::targets() const {
    std::vector<const Target*> chosen;
    for (const auto part : std::views::split(options.targets, ',')) {
        std::string name(part.begin(), part.end());
        std::erase(name, ' ');
        const Target* found = &target(name);
        if (!std::ranges::contains(chosen, found)) chosen.push_back(found);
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
