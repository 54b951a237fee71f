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
                                   {"aliases", aliases}});
        } else {
            run.console.printLine(fmt::format("{:<11} {:<12} {}{}{}", target.name, target.label,
                                              target.summary, aliases.empty() ? "" : "; also ",
                                              fmt::join(aliases, ", ")));
        }
    }
}

}  // namespace isax::cli
