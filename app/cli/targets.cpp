#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "app/cli/commands.h"

namespace isax::cli {

void listTargets(const Invocation& run) {
    for (const Target& target : run.catalog.targets()) {
        std::vector<std::string> aliases = target.aliases;
        if (target.generation != target.name && run.catalog.findTarget(target.generation) == &target)
            aliases.insert(aliases.begin(), target.generation);
        if (run.console.json()) {
            run.console.printJson({{"target", target.name},
                                   {"architecture", target.dialect.architecture},
                                   {"label", target.label},
                                   {"summary", target.summary},
                                   {"aliases", aliases},
                                   {"modes", target.modes}});
        } else {
            run.console.printLine(fmt::format("{:<14} {:<15} {:<13} {}{}{}", target.name, target.label,
                                              fmt::format("{}", fmt::join(target.modes, " ")), target.summary,
                                              aliases.empty() ? "" : "; also ", fmt::join(aliases, ", ")));
        }
    }
}

}  // namespace isax::cli
