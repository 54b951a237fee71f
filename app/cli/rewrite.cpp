// The commands that turn each instruction into another: port and commute.

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/cli/program_walk.h"
#include "app/cli/trace_output.h"
#include "core/analysis/commute.h"
#include "core/export/listing_text.h"
#include "core/program/port_program.h"

namespace isax::cli {
namespace {

TextSpan wholeOf(const Place& place) {
    return {0, static_cast<uint32_t>(place.text().size())};
}

void reportLine(const Invocation& run, const Program& from, const Program& to,
                const PortedProgram::Line& line) {
    const Place place = placeOf(from, line.source);
    if (const std::optional<NoPort>& none = line.missing) {
        const std::string offer =
            none->offer ? fmt::format(" Not exact, but {}: {}", none->offer->label, none->offer->statement)
                        : "";
        run.console.refuse(place, to.isa().target(), {wholeOf(place), none->reason + offer});
        return;
    }
    if (!run.console.json()) {
        for (const std::string& note : line.notes) run.console.warn(place, "note", note);
    }
    // Literal pools' words come after the lines that load them, so the statements are not quite in order.
    const std::span<const Placed> statements = to.statements();
    auto ported = std::ranges::lower_bound(statements, line.offset, {}, &Placed::offset);
    if (ported == statements.end() || ported->offset != line.offset ||
        ported->kind != Placed::Kind::Instruction) {
        ported = std::ranges::find(statements, line.offset, &Placed::offset);
    }
    if (ported == statements.end() || ported->refused) {
        const auto remark = std::ranges::find(to.remarks(), line.offset,
                                              [](const Remark& each) { return each.where.offset; });
        const std::string why =
            remark != to.remarks().end() ? remark->refusal.diagnostic.message : "it is not code there";
        run.console.refuse(place, to.isa().target(), {wholeOf(place), "once ported, " + why});
    } else if (run.console.json()) {
        Trace result = Visited{to, *ported}.trace();
        result.notes.insert(result.notes.begin(), line.notes.begin(), line.notes.end());
        run.console.printJson(toJson(result, place.lineNumber));
    }
}

}  // namespace

void port(const Invocation& run) {
    const std::string source = run.input();
    const Program from(run.catalog.isa(run.target(run.options.from)), source, {run.options.eachLine});
    const Isa& isa = run.catalog.isa(run.target(run.options.to));
    const PortedProgram ported = portProgram(run.catalog, from, isa);
    const Program to(isa, ported.text, from.options());

    auto line = ported.lines.begin();
    walk(run, {&from, 1}, [&](const Visited& visited) {
        if (visited.isInstruction()) reportLine(run, from, to, *line++);
    });
    for (const Remark& warning : ported.warnings) report(run, from, warning);
    if (!run.console.json()) run.console.out() += ported.text;
}

void commute(const Invocation& run) {
    const Isa& isa = run.catalog.isa(run.target(run.options.targets));
    const std::string source = run.input();
    const Program program(isa, source, {run.options.eachLine});
    walk(run, {&program, 1}, [&](const Visited& visited) {
        if (!visited.isInstruction()) return;
        const Place place = visited.place();
        const Trace written = visited.trace();
        auto commuted = isax::commute(isa, written.instruction, written.context);
        if (!written.unresolved.empty())
            commuted = std::unexpected(written.unresolved + " is unresolved, so it cannot be moved");
        if (!commuted) return run.console.refuse(place, isa.target(), {wholeOf(place), commuted.error()});
        const Trace result = trace(isa, *commuted, written.context);
        if (run.console.json()) return run.console.printJson(toJson(result, place.lineNumber));
        run.console.printLine(llvmTestLine(isa.dialect(), result.text, result.bytes));
    });
}

}  // namespace isax::cli
