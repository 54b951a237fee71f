#include <fmt/format.h>

#include <map>

#include "app/cli/program_walk.h"
#include "core/export/exports.h"
#include "core/input/file.h"
#include "core/platform/platform.h"
#include "core/reference/reference.h"

namespace isax::cli {
namespace {

TableFormat tableFormat(const Options& options) {
    static const std::map<std::string, TableFormat> kFormats{
        {"csv", TableFormat::Csv},           {"json", TableFormat::Json},      {"md", TableFormat::Markdown},
        {"markdown", TableFormat::Markdown}, {"html", TableFormat::Html},      {"htm", TableFormat::Html},
        {"sqlite", TableFormat::Sqlite},     {"sqlite3", TableFormat::Sqlite}, {"db", TableFormat::Sqlite}};
    std::string name = options.format;
    if (name.empty()) {
        const std::string extension = std::filesystem::path(options.output).extension().string();
        name = !extension.empty() ? extension.substr(1) : options.json ? "json" : "csv";
    }
    const auto found = kFormats.find(fold(name));
    if (found == kFormats.end())
        throw UsageError(
            fmt::format("unknown format '{}'; --format takes csv, json, md, html or sqlite", name));
    return found->second;
}

const Target& onlyTarget(const Invocation& run) {
    const std::vector<const Target*> targets = run.targets();
    if (targets.size() > 1) throw UsageError(run.options.subject + " is for one target");
    return *targets.front();
}

/// The value as the catalog spells it. A misspelt one would otherwise give an empty table in silence.
std::string facetValue(std::string_view what, const std::string& value,
                       const std::vector<std::string>& known) {
    if (value.empty()) return value;
    const auto found =
        std::ranges::find(known, fold(value), [](const std::string& each) { return fold(each); });
    if (found == known.end())
        throw UsageError(
            fmt::format("unknown {} '{}'; the choices are {}", what, value, fmt::join(known, "; ")));
    return *found;
}

Table filteredInstructions(const Invocation& run, const Reference& reference) {
    const Options& options = run.options;
    const Facets facets = reference.facets();
    Filter filter{.text = options.matching,
                  .category = facetValue("category", options.category, facets.categories),
                  .format = facetValue("encoding", options.encoding, facets.formats),
                  .operandClass = facetValue("class", options.operandClass, facets.operandClasses)};
    for (const std::string& trait : options.traits)
        filter.traits.push_back(facetValue("trait", trait, facets.traits));
    for (const Target* target : run.targetsIfAny()) filter.targets.push_back(target->name);
    return reference.table(filter);
}

Table chosenTable(const Invocation& run) {
    const Options& options = run.options;
    if (options.subject == "comparison") return comparisonTable(run);
    if (options.subject == "decode-table") return decodeTable(run.catalog.isa(onlyTarget(run)));
    if (options.subject == "query") {
        if (options.sql.empty()) throw UsageError("give the query with --sql");
        return queryResult(run, options.sql);
    }
    const Reference reference(run.catalog);
    if (options.filters()) return filteredInstructions(run, reference);
    auto table = reference.table(options.subject, run.targetsIfAny());
    if (!table) throw std::runtime_error(table.error());
    return std::move(*table);
}

std::string diagram(const Invocation& run) {
    const Isa& isa = run.catalog.isa(onlyTarget(run));
    const std::string source = run.input();
    std::vector<Trace> traces;
    const Program program(isa, source);
    walk(run, {&program, 1}, [&](const Visited& visited) {
        if (visited.isInstruction()) traces.push_back(visited.trace());
    });
    if (run.console.refusedAny()) return {};
    // The rest of a block is there only to make its first instruction valid.
    const auto outsideBlocks =
        std::ranges::count_if(traces, [](const Trace& each) { return !each.context.block.open(); });
    if (outsideBlocks != 1) throw UsageError("a diagram shows one instruction");
    return svgDiagram(traces.front());
}

std::string page(const Invocation& run) {
    if (run.options.arguments.empty()) throw UsageError("name the page to export");
    const std::vector<Page> pages = pagesNamed(run, Reference(run.catalog), run.words());
    if (pages.size() == 1) return htmlPage(pages.front());
    std::vector<std::string> paths;
    for (const Page& each : pages) paths.push_back(each.address.path());
    throw UsageError(fmt::format("several pages have that name: {}", fmt::join(paths, ", ")));
}

/// An export that is not a table.
struct Document {
    std::string_view format;
    std::string (*make)(const Invocation&);
};

const std::map<std::string, Document> kDocuments{
    {"c-header", {"c", [](const Invocation& run) { return cHeader(run.catalog.isa(onlyTarget(run))); }}},
    {"llvm-test",
     {"s", [](const Invocation& run) { return llvmTestFile(run.catalog.isa(onlyTarget(run))); }}},
    {"manual",
     {"html", [](const Invocation& run) { return htmlManual(Reference(run.catalog), onlyTarget(run)); }}},
    {"page", {"html", page}},
    {"diagram", {"svg", diagram}}};

/// An option that would have no effect is refused, so that nobody trusts a file that ignored it.
void checkUsage(const Options& options) {
    const std::string& subject = options.subject;
    if (const std::vector<std::string> known = exportSubjects(); !std::ranges::contains(known, subject))
        throw UsageError(
            fmt::format("cannot export '{}'; the choices are {}", subject, fmt::join(known, ", ")));
    const auto refuse = [&](bool misplaced, std::string_view what) {
        if (misplaced) throw UsageError(fmt::format("{} takes no {}", subject, what));
    };
    refuse(options.filters() && subject != "instructions", "filter");
    refuse(!options.sql.empty() && subject != "query", "--sql");
    refuse(!(options.from + options.to).empty() && subject != "comparison", "--from or --to");
    refuse(!options.targets.empty() && (subject == "comparison" || subject == "query"), "-t");
    refuse(!options.arguments.empty() && subject != "diagram" && subject != "page", "text");
}

std::string contentsOf(const Invocation& run, bool toFile) {
    const Options& options = run.options;
    if (const auto document = kDocuments.find(options.subject); document != kDocuments.end()) {
        if (!options.format.empty() && fold(options.format) != document->second.format)
            throw UsageError(
                fmt::format("the only format of {} is {}", options.subject, document->second.format));
        return document->second.make(run);
    }
    const TableFormat format = tableFormat(options);
    if (format == TableFormat::Sqlite && !toFile && platform::isTerminal(stdout))
        throw UsageError("a database is no text for a terminal; name a file with -o");
    return formatTable(chosenTable(run), format);
}

}  // namespace

std::vector<std::string> exportSubjects() {
    std::vector<std::string> subjects = Reference::tableNames();
    subjects.insert(subjects.end(), {"decode-table", "comparison", "query"});
    for (const auto& [name, document] : kDocuments) subjects.push_back(name);
    return subjects;
}

void exportFile(const Invocation& run) {
    checkUsage(run.options);
    const std::string& output = run.options.output;
    const bool toFile = !output.empty() && output != "-";
    const std::string contents = contentsOf(run, toFile);
    if (run.console.refusedAny()) return;
    if (!toFile) {
        run.console.out() += contents;
    } else if (const auto written = writeFile(output, contents); !written) {
        run.console.fail(written.error());
    }
}

}  // namespace isax::cli
