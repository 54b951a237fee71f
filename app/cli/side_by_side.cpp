#include "core/analysis/side_by_side.h"

#include <fmt/core.h>

#include <map>
#include <nlohmann/json.hpp>

#include "app/cli/source_walker.h"
#include "app/cli/trace_output.h"

namespace isax::cli {
namespace {

using Targets = std::vector<const Target*>;

struct Line {
    uint32_t number;
    std::string_view text;
    std::string architecture;
};

std::vector<std::string_view> statementsOf(const Dialect& dialect, std::string_view line) {
    std::vector<std::string_view> statements;
    for (StatementReader reader(dialect, line); reader.next();) statements.push_back(reader.statement());
    return statements;
}

/// A line that no architecture knows goes with the line before it.
std::vector<Line> sortByArchitecture(const Catalog& catalog, const Targets& targets,
                                     std::string_view source) {
    std::vector<Line> lines;
    const Dialect* current = &targets.front()->dialect;
    for (LineReader reader(source); reader.next();) {
        const auto blank = [&](const Target* target) {
            return statementsOf(target->dialect, reader.line()).empty();
        };
        const auto knows = [&](const Target* target) {
            return !blank(target) && knowsMnemonic(catalog, target->dialect,
                                                   statementsOf(target->dialect, reader.line()).front());
        };
        if (const auto found = std::ranges::find_if(targets, knows); found != targets.end()) {
            current = &(*found)->dialect;
        } else if (std::ranges::any_of(targets, blank)) {
            continue;
        }
        lines.push_back({reader.number(), reader.line(), current->architecture});
    }
    return lines;
}

void printRendition(Console& console, const Place& place, const Trace& written, const Rendition& rendition) {
    std::vector<std::string> notes = rendition.notes;
    if (rendition.offer)
        notes.push_back(
            fmt::format("Not exact, but {}: {}", rendition.offer->label, rendition.offer->statement));
    if (console.json()) {
        nlohmann::ordered_json object{{"line", place.lineNumber}, {"target", rendition.target->name}};
        if (rendition.trace) object = toJson(*rendition.trace, place.lineNumber);
        if (!rendition.trace)
            object.update({{"column", place.statement.begin + 1}, {"error", notes.front()}});
        object["written_for"] = written.isa->target().name;
        object["relation"] = nameOf(rendition.relation);
        if (!notes.empty()) object["notes"] = notes;
        console.printJson(object);
    } else if (rendition.trace) {
        printCard(console, *rendition.trace,
                  fmt::format("{}{}", nameOf(rendition.relation), rendition.sameBits ? ", same bits" : ""),
                  notes);
    } else {
        for (const std::string& note : notes) {
            console.printLine(
                fmt::format("{:<6}{}", &note == notes.data() ? rendition.target->label : "", note));
        }
        console.printLine("");
    }
}

}  // namespace

void encodeSideBySide(const Invocation& run) {
    const Targets shown = run.targets();
    const Target* chosen = run.options.from.empty() ? nullptr : &run.target(run.options.from);
    Targets sources = shown;
    if (chosen != nullptr) {
        std::erase_if(sources, [&](const Target* target) {
            return target->dialect.architecture == chosen->dialect.architecture;
        });
        sources.insert(sources.begin(), chosen);
    }
    const std::string source = run.input();
    const std::vector<Line> lines = sortByArchitecture(run.catalog, sources, source);

    std::map<std::string, Targets> candidates;
    std::map<std::string, std::vector<std::string_view>> statements;
    for (const Target* target : sources) candidates[target->dialect.architecture].push_back(target);
    for (const Line& line : lines) {
        const auto own = statementsOf(candidates[line.architecture].front()->dialect, line.text);
        statements[line.architecture].insert(statements[line.architecture].end(), own.begin(), own.end());
    }
    std::map<std::string, const Target*> writtenFor;
    for (const auto& [architecture, targets] : candidates) {
        writtenFor[architecture] = detectTarget(run.catalog, targets, statements[architecture]);
    }

    std::map<const Target*, SourceWalker> walkers;
    for (const Line& line : lines) {
        const Target* target = writtenFor[line.architecture];
        const auto own = statementsOf(target->dialect, line.text);
        if (run.options.eachLine || !tryAssemble(run.catalog.isa(*target), own.front())) {
            const Target* alone = detectTarget(run.catalog, candidates[line.architecture], own);
            if (tryAssemble(run.catalog.isa(*alone), own.front())) target = alone;
        }
        const Isa& isa = run.catalog.isa(*target);
        SourceWalker& walker = walkers.try_emplace(target, run, isa).first->second;
        walker.walkLine(
            line.number, line.text,
            [&](const Place& place, const Assembled& assembled, const Context& context) {
                const Trace written = trace(isa, assembled, context);
                if (!run.console.json()) {
                    run.console.printLine(fmt::format("{}: {}   (written for {})\n", place.lineNumber,
                                                      place.text(), target->label));
                }
                for (const Rendition& rendition : sideBySide(run.catalog, written, shown)) {
                    printRendition(run.console, place, written, rendition);
                }
            });
    }
    for (auto& [target, walker] : walkers) walker.finish();
}

}  // namespace isax::cli
