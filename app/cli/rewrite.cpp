// The commands that turn each instruction into another: port and commute.

#include <nlohmann/json.hpp>

#include "app/cli/source_walker.h"
#include "app/cli/trace_output.h"
#include "core/analysis/commute.h"
#include "core/analysis/side_by_side.h"
#include "core/export/listing_text.h"

namespace isax::cli {
namespace {

TextSpan wholeOf(const Place& place) {
    return {0, static_cast<uint32_t>(place.text().size())};
}

void printResult(Console& console, const Place& place, const Trace& result) {
    if (console.json()) {
        console.printJson(toJson(result, place.lineNumber));
        return;
    }
    console.printLine(llvmTestLine(result.isa->dialect(), result.text, result.bytes));
    for (const std::string& note : result.notes) console.warn(place, "note", note);
}

}  // namespace

void port(const Invocation& run) {
    const Isa& from = run.catalog.isa(run.target(run.options.from));
    const Isa& to = run.catalog.isa(run.target(run.options.to));
    const std::string source = run.input();
    SourceWalker(run, from).walk(
        source, [&](const Place& place, const Assembled& assembled, const Context& context) {
            auto ported = isax::port(run.catalog, from, assembled.instruction, to, context);
            if (!ported) {
                NoPort& none = ported.error();
                if (none.offer)
                    none.reason +=
                        fmt::format(" Not exact, but {}: {}", none.offer->label, none.offer->statement);
                run.console.refuse(place, to.target(), {wholeOf(place), none.reason});
                return;
            }
            Trace result = trace(to, ported->assembled, context);
            result.notes.insert(result.notes.begin(), ported->notes.begin(), ported->notes.end());
            printResult(run.console, place, result);
        });
}

void commute(const Invocation& run) {
    const Isa& isa = run.catalog.isa(run.target(run.options.targets));
    const std::string source = run.input();
    SourceWalker(run, isa).walk(
        source, [&](const Place& place, const Assembled& assembled, const Context& context) {
            const auto commuted = isax::commute(isa, assembled.instruction, context);
            if (commuted) {
                printResult(run.console, place, trace(isa, *commuted, context));
            } else {
                run.console.refuse(place, isa.target(), {wholeOf(place), commuted.error()});
            }
        });
}

}  // namespace isax::cli
