#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <cstdio>

#include "app/cli/commands.h"
#include "core/catalog/own_definitions.h"
#include "core/platform/platform.h"

namespace isax::cli {
namespace {

using Command = void (*)(const Invocation&);

void declareInput(CLI::App& sub, Options& options, const std::string& name = "TEXT",
                  const std::string& what = "Assembly") {
    CLI::Option* arguments = sub.add_option(name, options.arguments, what + ", one argument a line");
    sub.add_option("-f,--file", options.file, "Read this file instead of standard input")
        ->excludes(arguments);
    sub.add_flag("--each-line", options.eachLine,
                 "Take every line alone, at address 0 and outside any block");
}

CLI::Option* declareTargets(CLI::App& sub, Options& options, const std::string& help) {
    return sub.add_option("-t,--target", options.targets, help);
}

void declareEncode(CLI::App& sub, Options& options) {
    declareInput(sub, options);
    declareTargets(sub, options, "A target, or several with commas to see them side by side")->required();
    sub.add_option("--from", options.from, "Side by side: the target that the text is written for");
    sub.add_option("-o,--output", options.output, "Write the raw code to this file");
}

void declareDecode(CLI::App& sub, Options& options) {
    declareInput(sub, options, "HEX", "Bytes, halfwords or dwords in hex");
    declareTargets(sub, options,
                   "A target, or several with commas; without it, the file's own, or a ranking");
    sub.add_flag("--list", options.list, "List a binary's code objects and their symbols");
    sub.add_option("--object", options.object, "Only the code object with this number")
        ->check(CLI::PositiveNumber);
    sub.add_option("--symbol", options.symbol, "Only this function or kernel");
    sub.add_option("--byte-order", options.byteOrder,
                   "Read groups of hex digits as little-endian words, or in memory order")
        ->transform(CLI::IsMember({"words", "memory"}, CLI::ignore_case));
    sub.add_flag("--raw", options.raw, "Take the input as bare code");
    sub.add_flag("--plain", options.plain, "Print only assembly, which encodes back to the same bytes");
}

void declarePort(CLI::App& sub, Options& options) {
    declareInput(sub, options);
    sub.add_option("--from", options.from, "The target that the text is written for")->required();
    sub.add_option("--to", options.to, "The target to port to")->required();
}

void declareAssemblyForOneTarget(CLI::App& sub, Options& options) {
    declareInput(sub, options);
    declareTargets(sub, options, "A target")->required();
}

void declareExplain(CLI::App& sub, Options& options) {
    declareInput(sub, options);
    declareTargets(sub, options, "A target, or several with commas")->required();
}

void declareTailpred(CLI::App& sub, Options& options) {
    sub.add_option("TEXT", options.arguments, "Assembly, one argument a line");
    sub.add_option("-f,--file", options.file, "Read this source, listing or binary")->excludes("TEXT");
    declareTargets(sub, options, "A target; by default the first Arm one");
    sub.add_flag("--rewrite", options.rewrite, "Print the source with its convertible loops converted");
}

void declareShow(CLI::App& sub, Options& options) {
    sub.add_option("NAME", options.arguments, "Its name on any target")->required();
    declareTargets(sub, options, "Only what concerns these targets");
}

void declareSearch(CLI::App& sub, Options& options) {
    sub.add_option("WORDS", options.arguments, "What to look for")->required();
    sub.add_option("-n,--limit", options.limit, "The most results")
        ->check(CLI::PositiveNumber)
        ->capture_default_str();
}

void declareSql(CLI::App& sub, Options& options) {
    CLI::Option* query = sub.add_option("QUERY", options.arguments, "One statement");
    sub.add_option("-f,--file", options.file, "Read this file instead of standard input")->excludes(query);
}

void declareCompare(CLI::App& sub, Options& options) {
    sub.add_option("--from", options.from, "The first target")->required();
    sub.add_option("--to", options.to, "The second target")->required();
}

void declareExport(CLI::App& sub, Options& options) {
    declareTargets(sub, options, "A target; for a table, any number with commas");
    sub.add_option("WHAT", options.subject, fmt::format("{}", fmt::join(exportSubjects(), ", ")))->required();
    sub.add_option("TEXT", options.arguments, "A diagram's assembly, or a page's name");
    sub.add_option("--format", options.format,
                   "csv, json, md, html or sqlite; by default the file's extension, or csv");
    sub.add_option("-o,--output", options.output, "Write this file instead of standard output");
    sub.add_option("--from", options.from, "comparison: the first target");
    sub.add_option("--to", options.to, "comparison: the second target");
    sub.add_option("--sql", options.sql, "query: the statement");
    sub.add_option("--matching", options.matching, "instructions: part of a name or summary");
    sub.add_option("--category", options.category, "instructions: a category");
    sub.add_option("--encoding", options.encoding, "instructions: an encoding format");
    sub.add_option("--class", options.operandClass, "instructions: an operand class");
    sub.add_option("--trait", options.traits, "instructions: traits, with commas")->delimiter(',');
}

uint64_t execMask(std::string_view text) {
    if (text.starts_with("0x") || text.starts_with("0X")) text.remove_prefix(2);
    uint64_t mask = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), mask, 16);
    if (error != std::errc() || end != text.data() + text.size())
        throw UsageError("--exec takes a mask of up to 64 bits in hex, such as 0xffff");
    return mask;
}

void declareLanes(CLI::App& sub, Options& options) {
    declareAssemblyForOneTarget(sub, options);
    sub.add_option_function<std::string>(
        "--exec", [&](const std::string& text) { options.lanes.exec = execMask(text); },
        "The EXEC mask in hex; by default every lane is on");
    sub.add_option("--remaining", options.lanes.remaining,
                   "How many elements a tail-predicated loop has left");
    sub.add_option("-o,--output", options.output,
                   "Write the picture to this SVG file, or with - to standard output");
}

struct Subcommand {
    const char* name;
    const char* summary;
    Command run;
    void (*declare)(CLI::App&, Options&);
};

constexpr std::array kSubcommands{
    Subcommand{"targets", "List the targets, their modes and their aliases", listTargets,
               [](CLI::App&, Options&) {}},
    Subcommand{"encode", "Assembly to bytes", encode, declareEncode},
    Subcommand{"decode", "Bytes to assembly", decode, declareDecode},
    Subcommand{"port", "The same operations on another target", port, declarePort},
    Subcommand{"commute", "The same operations with their sources exchanged", commute,
               declareAssemblyForOneTarget},
    Subcommand{"explain", "Constants, packed operands and other encodings", explain, declareExplain},
    Subcommand{"tailpred", "Whether each Helium loop is or can be tail-predicated, and why not", tailpred,
               declareTailpred},
    Subcommand{"lanes", "Which lanes or elements feed which", lanes, declareLanes},
    Subcommand{"show", "The reference page of an instruction, format, class or topic", show, declareShow},
    Subcommand{"search", "Find pages by name, part of a name or meaning", search, declareSearch},
    Subcommand{"sql", "Run a read-only query on the catalog", sql, declareSql},
    Subcommand{"compare", "What changed between two targets", compare, declareCompare},
    Subcommand{"export", "Write a table, a C header, an LLVM test, a manual or a diagram", exportFile,
               declareExport}};

/// Parsing fills in `options` and `chosen`.
void declare(CLI::App& app, Options& options, Command& chosen) {
    app.set_version_flag("--version", "isax " ISAX_VERSION);
    app.add_flag("--json", options.json, "Print one JSON object a line");
    app.add_option("--definitions", options.definitions,
                   "A folder of TOML that adds or overrides definitions")
        ->check(CLI::ExistingDirectory);
    app.add_option("--mode", options.modes, "Modes for the targets that have them, such as wave64 or true16")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->transform([](const std::string& mode) { return fold(mode); });
    app.require_subcommand(1);
    for (const Subcommand& each : kSubcommands) {
        CLI::App* sub = app.add_subcommand(each.name, each.summary)->fallthrough();
        // Only the chosen command's options are declared: all of them would show in a short run's time.
        sub->preparse_callback([&, sub](size_t) {
            chosen = each.run;
            each.declare(*sub, options);
        });
    }
}

int runCommand(Command command, const Options& options) {
    auto catalog = Catalog::open(Catalog::besideProgram());
    if (!catalog) throw std::runtime_error(catalog.error());
    if (!options.definitions.empty()) catalog = withOwnDefinitions(catalog->file(), options.definitions);
    if (!catalog) {
        std::fprintf(stderr, "%s\n", catalog.error().c_str());
        return 1;
    }
    const std::string streamName = options.arguments.empty() ? "<stdin>" : "<arguments>";
    Console console(options.file.empty() ? streamName : options.file, options.json);
    command({*catalog, options, console});
    // Freeing the catalog piece by piece would be a good part of a short run.
    std::exit(console.finish());
}

}  // namespace
}  // namespace isax::cli

int main(int argc, char** argv) try {
    using namespace isax::cli;
    isax::platform::prepareHeap();
    CLI::App app("ISA Explorer: assembly and its bits, for AMD GPUs and Arm MVE", "isax");
    Options options;
    Command command = nullptr;
    declare(app, options, command);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    return runCommand(command, options);
} catch (const std::exception& error) {
    std::fprintf(stderr, "isax: error: %s\n", error.what());
    return dynamic_cast<const isax::cli::UsageError*>(&error) != nullptr ? 2 : 1;
}
