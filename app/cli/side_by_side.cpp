#include "core/analysis/side_by_side.h"

#include <fmt/core.h>

#include <map>
#include <nlohmann/json.hpp>

#include "app/cli/program_walk.h"
#include "app/cli/trace_output.h"
#include "core/input/statements.h"

namespace isax::cli {
namespace {

using Targets = std::vector<const Target*>;

struct Line {
    uint32_t number;
    std::string_view text;
    std::string architecture;
};

/// Its instructions, without labels.
std::vector<std::string_view> statementsOf(const Dialect& dialect, std::string_view line) {
    std::vector<std::string_view> statements;
    for (StatementReader reader(dialect, line); reader.next();) {
        const std::string_view statement = reader.statement().substr(labelsEnd(reader.statement()));
        if (!statement.empty() && !isDirective(statement)) statements.push_back(statement);
    }
    return statements;
}

/// A label or directive goes with the next instruction, and an unknown instruction with the one before it.
std::vector<Line> sortByArchitecture(const Catalog& catalog, const Targets& targets,
                                     std::string_view source) {
    std::vector<Line> lines;
    size_t firstUndecided = 0;
    const Dialect* current = &targets.front()->dialect;
    for (LineReader reader(source); reader.next();) {
        const auto isComment = [&](const Target* target) {
            return !StatementReader(target->dialect, reader.line()).next();
        };
        const auto knows = [&](const Target* target) {
            const auto own = statementsOf(target->dialect, reader.line());
            return !own.empty() &&
                   dialectOf(catalog, std::array{Reading{&target->dialect, own.front()}}) != nullptr;
        };
        const auto found = std::ranges::find_if(targets, knows);
        if (found == targets.end() && std::ranges::any_of(targets, isComment)) continue;
        lines.push_back({reader.number(), reader.line(), current->architecture});
        if (found != targets.end()) current = &(*found)->dialect;
        if (statementsOf(*current, reader.line()).empty()) continue;
        while (firstUndecided < lines.size()) lines[firstUndecided++].architecture = current->architecture;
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
                fmt::format("{:<5} {}", &note == notes.data() ? rendition.target->label : "", note));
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

    // Each target assembles a copy of the source with only its own lines left in it.
    std::string blank = source;
    std::ranges::replace_if(blank, [](char c) { return c != '\n' && c != '\r'; }, ' ');
    std::map<const Target*, std::string> copies;
    for (const Line& line : lines) {
        const Target* target = writtenFor[line.architecture];
        const auto own = statementsOf(target->dialect, line.text);
        if (!own.empty() && (run.options.eachLine || !tryAssemble(run.catalog.isa(*target), own.front()))) {
            const Target* alone = detectTarget(run.catalog, candidates[line.architecture], own);
            if (tryAssemble(run.catalog.isa(*alone), own.front())) target = alone;
        }
        copies.try_emplace(target, blank)
            .first->second.replace(line.text.data() - source.data(), line.text.size(), line.text);
    }
    std::vector<Program> programs;
    programs.reserve(copies.size());
    for (const auto& [target, copy] : copies)
        programs.emplace_back(run.catalog.isa(*target), copy, ProgramOptions{run.options.eachLine});

    walk(run, programs, [&](const Visited& visited) {
        if (!visited.isInstruction()) return;
        const Place place = visited.place();
        const Trace written = visited.trace();
        if (!run.console.json()) {
            run.console.printLine(fmt::format("{}: {}   (written for {})\n", place.lineNumber, place.text(),
                                              written.isa->target().label));
        }
        for (const Rendition& rendition : sideBySide(run.catalog, written, shown))
            printRendition(run.console, place, written, rendition);
    });
}

}  // namespace isax::cli
