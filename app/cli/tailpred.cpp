#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/cli/program_walk.h"
#include "core/binary/binary_file.h"
#include "core/export/terminal_text.h"
#include "core/input/dump.h"
#include "core/input/file.h"
#include "core/loops/listing_loops.h"

namespace isax::cli {
namespace {

using Origin = ListingLoops::Origin;

class LoopPrinter {
public:
    explicit LoopPrinter(Console& console, std::span<const Origin> origins = {})
        : console_(console), origins_(origins) {}

    void print(const Loop& loop) const {
        if (console_.json()) {
            nlohmann::ordered_json object = placed(loop.line);
            object.update({{"verdict", nameOf(loop.verdict)},
                           {"blockers", toJson(loop.blockers)},
                           {"remarks", toJson(loop.remarks)},
                           {"summary", loop.summary}});
            return console_.printJson(object);
        }
        console_.printLine(fmt::format("{}: {}. {}", where(loop.line), nameOf(loop.verdict), loop.summary));
        for (const auto* notes : {&loop.blockers, &loop.remarks}) {
            for (const LoopNote& note : *notes) {
                console_.printLine(fmt::format("  {}: {}", where(note.line), note.reason));
                if (!note.help.empty()) console_.printLine("    " + note.help);
            }
        }
    }

private:
    [[nodiscard]] std::string where(uint32_t line) const {
        if (origins_.empty()) return fmt::format("line {}", line);
        return fmt::format("line {} ({:#x} in {})", line, origins_[line - 1].address,
                           origins_[line - 1].symbol);
    }

    [[nodiscard]] nlohmann::ordered_json placed(uint32_t line) const {
        if (origins_.empty()) return {{"line", line}};
        return {
            {"line", line}, {"address", origins_[line - 1].address}, {"symbol", origins_[line - 1].symbol}};
    }

    [[nodiscard]] nlohmann::ordered_json toJson(std::span<const LoopNote> notes) const {
        nlohmann::ordered_json list = nlohmann::ordered_json::array();
        for (const LoopNote& note : notes) {
            list.push_back(placed(note.line));
            list.back().update({{"reason", note.reason}, {"help", note.help}});
        }
        return list;
    }

    Console& console_;
    std::span<const Origin> origins_;
};

const Isa& isaWithLoops(const Invocation& run) {
    if (!run.options.targets.empty()) return run.catalog.isa(run.target(run.options.targets));
    for (const Target& target : run.catalog.targets()) {
        if (target.shownByDefault && hasTailPredication(run.catalog.isa(target)))
            return run.catalog.isa(target);
    }
    throw UsageError("name a target with -t; 'isax targets' lists them");
}

void checkBinary(const Invocation& run, const Isa& isa, std::string contents) {
    if (run.options.rewrite) throw UsageError("--rewrite needs assembly text, and this is a binary");
    const auto file = BinaryFile::open(run.catalog, SharedBytes::of(std::move(contents)));
    if (!file) return run.console.fail(printable(file.error()));
    for (size_t index = 0; index < file->entries().size(); ++index) {
        const auto object = file->load(index);
        if (!object) return run.console.fail(printable(object.error()));
        if (file->entries()[index].target != &run.target(isa.target().name))
            return run.console.fail(fmt::format("the file does not hold code for {}", isa.target().name));
        Listing listing(isa, *object);
        listing.buildIndex();
        const ListingLoops found = checkLoops(listing);
        for (const Loop& loop : found.loops) LoopPrinter(run.console, found.origins).print(loop);
    }
}

}  // namespace

void tailpred(const Invocation& run) {
    const Isa& isa = isaWithLoops(run);
    std::string source = run.input();
    if (BinaryFile::isContainer(asBytes(source))) return checkBinary(run, isa, std::move(source));
    const Program program(isa, source);
    for (const Remark& remark : program.remarks()) report(run, program, remark);
    const std::vector<Loop> loops = checkLoops(program);
    if (loops.empty()) run.console.note("there is no loop in the input");
    if (!run.options.rewrite) {
        for (const Loop& loop : loops) LoopPrinter(run.console).print(loop);
        return;
    }
    const std::string text = rewriteLoops(assemblyOfListing(isa.dialect(), source).value_or(source), loops);
    if (run.console.json()) {
        for (const Loop& loop : loops) LoopPrinter(run.console).print(loop);
        return run.console.printJson({{"rewritten", text}});
    }
    for (const Loop& loop : loops) {
        for (const LoopNote& note : loop.remarks)
            run.console.note(fmt::format("line {}: {}", note.line, note.reason));
        if (!loop.blockers.empty())
            run.console.note(fmt::format("the loop at line {} stays as it is: {}", loop.line,
                                         loop.blockers.front().reason));
    }
    run.console.print(text);
}

}  // namespace isax::cli
