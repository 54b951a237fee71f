#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "app/cli/commands.h"

namespace isax::cli {

void listTargets(const Invocation& run) {
    for (const Target& target : run.catalog.targets()) {
        std::vector<std::string> aliases = target.aliases;
        if (target.generation != target.name) aliases.insert(aliases.begin(), target.generation);
        if (run.console.json()) {
            run.console.printJson({{"target", target.name},
                                   {"architecture", target.dialect.architecture},
                                   {"label", target.label},
                                   {"summary", target.summary},
                                   {"aliases", aliases}});
        } else {
            run.console.printLine(fmt::format("{:<9}{:<7}{}; also {}", target.name, target.label,
                                              target.summary, fmt::join(aliases, ", ")));
        }
    }
}

}  // namespace isax::cli
