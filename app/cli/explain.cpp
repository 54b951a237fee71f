#include "core/analysis/explain.h"

#include <nlohmann/json.hpp>

#include "app/cli/program_walk.h"
#include "app/cli/trace_output.h"
#include "core/input/hex.h"

namespace isax::cli {
namespace {

using Json = nlohmann::ordered_json;

Json explanationJson(const Trace& trace, uint32_t lineNumber) {
    Json object = toJson(trace, lineNumber);
    object["constants"] = object["subfields"] = object["encodings"] = Json::array();
    for (const ExplainedConstant& constant : constantsOf(trace)) {
        object["constants"].push_back({{"operand", constant.operand},
                                       {"encoding", constant.encoding()},
                                       {"bits", constant.hex()},
                                       {"number", constant.reading.number},
                                       {"bytes", constant.bytes},
                                       {"constant_bus_reads", constant.reading.busReads},
                                       {"note", constant.reading.note}});
    }
    for (const Link& part : subfieldsOf(trace)) {
        Json bits = Json::array();
        for (const BitSpan span : part.bits) bits.push_back({span.high, span.low});
        object["subfields"].push_back(
            {{"name", part.name}, {"bits", bits}, {"value", part.value}, {"meaning", part.meaning}});
    }
    for (const EncodingOption& option : encodingsOf(trace)) {
        Json entry{{"format", option.format},
                   {"size", option.size},
                   {"current", option.current},
                   {"shortest", option.shortest}};
        if (option.result) {
            entry["text"] = option.result->text;
            entry["bytes"] = hexBytes(option.result->bytes);
        } else {
            entry["reason"] = option.result.error();
        }
        object["encodings"].push_back(entry);
    }
    return object;
}

void printExplanation(Console& console, const Trace& trace) {
    console.printLine(fmt::format("{}: {}", trace.isa->target().label, trace.text));
    for (const ExplainedConstant& constant : constantsOf(trace)) {
        console.printLine(fmt::format("  constant  {} {}: {}, read as {} = {}; {}", constant.operand,
                                      constant.text, constant.encoding(), constant.hex(),
                                      constant.reading.number, constant.cost()));
        if (!constant.reading.note.empty()) console.printLine("            " + constant.reading.note);
    }
    for (const Link& part : subfieldsOf(trace)) {
        console.printLine(fmt::format("  subfield  {} = {} ({}): {}", part.name, part.value,
                                      describe(part.bits), part.meaning));
    }
    for (const EncodingOption& option : encodingsOf(trace)) {
        console.printLine(fmt::format("  encoding  {} ({}): {}", option.format, option.standing(),
                                      option.result ? option.result->text : option.result.error()));
    }
}

}  // namespace

void explain(const Invocation& run) {
    const std::vector<const Target*> targets = run.targets();
    const std::string source = run.input();
    for (const Target* target : targets) {
        const Program program(run.catalog.isa(*target), source, {run.options.eachLine});
        walk(run, {&program, 1}, [&](const Visited& visited) {
            if (!visited.isInstruction()) return;
            if (!run.console.json()) return printExplanation(run.console, visited.trace());
            run.console.printJson(explanationJson(visited.trace(), visited.place().lineNumber));
        });
    }
}

}  // namespace isax::cli
