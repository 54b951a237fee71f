#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "app/cli/code_printer.h"
#include "core/catalog/target_lists.h"
#include "core/export/terminal_text.h"

namespace isax::cli {
namespace {

std::string joined(const std::set<std::string>& chips) {
    return printable(fmt::format("{}", fmt::join(chips, ", ")));
}

void list(const Invocation& run, size_t number, const CodeEntry& entry, const CodeObject* object) {
    nlohmann::ordered_json symbols = nlohmann::ordered_json::array();
    if (!run.console.json()) {
        run.console.printLine(printable(fmt::format("{}  {}{}  {} bytes  {}", number, entry.chip,
                                                    entry.target != nullptr ? "" : " (not supported)",
                                                    entry.size, entry.name)));
    }
    for (const CodeSection& section :
         object != nullptr ? std::span(object->sections) : std::span<const CodeSection>()) {
        for (const CodeSymbol& symbol : section.symbols) {
            if (run.console.json()) {
                symbols.push_back({{"name", symbol.name},
                                   {"section", section.name},
                                   {"address", symbol.address},
                                   {"size", symbol.size}});
            } else {
                run.console.printLine(
                    fmt::format("    {:08x} {:>8}  {}", symbol.address, symbol.size, printable(symbol.name)));
            }
        }
    }
    if (!run.console.json()) return;
    run.console.printJson({{"number", number},
                           {"object", entry.name},
                           {"target", entry.chip},
                           {"supported", entry.target != nullptr},
                           {"size", entry.size},
                           {"symbols", symbols}});
}

/// A symbol without a size reaches to the next function.
uint64_t endOf(const CodeSection& section, const CodeSymbol& symbol) {
    if (symbol.size != 0) return symbol.address + std::min(symbol.size, UINT64_MAX - symbol.address);
    const auto next = std::ranges::find_if(section.symbols, [&](const CodeSymbol& each) {
        return each.address > symbol.address && (each.function || !symbol.function);
    });
    return next != section.symbols.end() ? next->address : UINT64_MAX;
}

bool holds(const CodeEntry& entry, const Target& target) {
    return entry.target != nullptr && sameChip(*entry.target, target);
}

/// Whether it had what was asked for.
bool print(const Invocation& run, const CodeEntry& entry, const CodeObject& object) {
    const std::vector<const Target*> named = run.targetsIfAny();
    const auto own = std::ranges::find_if(named, [&](const Target* each) { return holds(entry, *each); });
    // The file's own modes stand unless the name has others.
    const bool switched = own != named.end() && !(*own)->chip.empty();
    CodePrinter printer(run, run.catalog.isa(switched ? **own : run.inModes(*entry.target)));
    bool printed = false;
    for (uint32_t index = 0; index < object.sections.size(); ++index) {
        const CodeSection& section = object.sections[index];
        const auto symbol = std::ranges::find(section.symbols, run.options.symbol, &CodeSymbol::name);
        if (run.options.symbol.empty()) {
            printer.print(entry, object, index, 0, UINT64_MAX);
        } else if (symbol != section.symbols.end()) {
            printer.print(entry, object, index, symbol->address, endOf(section, *symbol));
        } else {
            continue;
        }
        printed = true;
    }
    return printed;
}

/// The entries that the options ask for. Refuses those that are asked for and missing.
std::vector<size_t> choose(const Invocation& run, std::span<const CodeEntry> entries) {
    const std::vector<const Target*> targets = run.targetsIfAny();
    if (run.options.object > entries.size())
        throw UsageError(
            fmt::format("there is no object {}: the file holds {}", run.options.object, entries.size()));
    std::vector<size_t> chosen;
    std::set<std::string> held;
    std::set<std::string> supported;
    for (size_t index = 0; index < entries.size(); ++index) {
        const CodeEntry& entry = entries[index];
        if (run.options.object != 0 && run.options.object != index + 1) continue;
        held.insert(entry.chip);
        if (entry.target != nullptr) supported.insert(entry.chip);
        if (targets.empty() ||
            std::ranges::any_of(targets, [&](const Target* target) { return holds(entry, *target); }))
            chosen.push_back(index);
    }
    for (const Target* target : targets) {
        if (std::ranges::none_of(chosen, [&](size_t index) { return holds(entries[index], *target); }))
            run.console.fail(
                fmt::format("the file holds code for {}, and none for {}", joined(held), target->name));
    }
    if (!targets.empty() || run.options.list) return chosen;
    if (supported.size() > 1)
        throw UsageError(fmt::format("the file holds code for {}: choose one of {} with -t", joined(held),
                                     joined(supported)));
    std::erase_if(held, [&](const std::string& chip) { return supported.contains(chip); });
    if (!held.empty())
        run.console.fail(fmt::format("the file holds code for {}, which is not supported", joined(held)));
    std::erase_if(chosen, [&](size_t index) { return entries[index].target == nullptr; });
    return chosen;
}

}  // namespace

void decodeContainer(const Invocation& run, const SharedBytes& input) {
    const auto fail = [&](const std::string& cause) {
        run.console.fail(
            printable(fmt::format("{}: {}", run.options.file.empty() ? "<stdin>" : run.options.file, cause)));
    };
    const auto file = BinaryFile::open(run.catalog, input);
    if (!file) return fail(file.error());
    bool printed = run.options.list;
    for (const size_t index : choose(run, file->entries())) {
        const CodeEntry& entry = file->entries()[index];
        std::shared_ptr<const CodeObject> object;
        if (entry.target != nullptr) {
            const auto loaded = file->load(index);
            if (!loaded) fail(loaded.error());
            object = loaded.value_or(nullptr);
        }
        if (run.options.list) {
            list(run, index + 1, entry, object.get());
        } else if (object) {
            printed |= print(run, entry, *object);
        }
    }
    if (printed || run.console.refusedAny()) return;
    if (run.options.symbol.empty()) return run.console.note("the file holds no code");
    fail(fmt::format("there is no symbol '{}' in its code; --list shows those that there are",
                     run.options.symbol));
}

}  // namespace isax::cli
