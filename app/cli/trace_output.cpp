#include "app/cli/trace_output.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/export/text_diagram.h"
#include "core/input/hex.h"

namespace isax::cli {

using nlohmann::ordered_json;

ordered_json toJson(const Trace& trace, uint32_t lineNumber) {
    ordered_json object{{"line", lineNumber},
                        {"target", trace.isa->target().name},
                        {"text", trace.text},
                        {"bytes", hexBytes(trace.bytes)}};
    if (!trace.id.empty()) object["id"] = trace.id;
    if (const Form* form = trace.instruction.form; form != nullptr && form->second)
        object["second_id"] = trace.isa->secondIdOf(*form);

    ordered_json fields = ordered_json::array();
    for (const Link& link : trace.links) {
        ordered_json bits = ordered_json::array();
        for (const BitSpan span : link.bits) bits.push_back({span.high, span.low});
        ordered_json& field = fields.emplace_back(ordered_json::object());
        field["name"] = link.name;
        field["bits"] = std::move(bits);
        field["value"] = link.value;
    }
    ordered_json operands = ordered_json::array();
    for (const TracedOperand& traced : trace.operands) {
        ordered_json& operand = operands.emplace_back(ordered_json::object());
        operand["name"] = traced.name;
        operand["role"] = traced.role;
        operand["class"] = traced.className;
        if (!traced.tiedTo.empty()) operand["tied_to"] = traced.tiedTo;
    }
    object["fields"] = std::move(fields);
    object["operands"] = std::move(operands);
    object["writes"] = trace.writes;
    object["reads"] = trace.reads;
    if (!trace.unresolved.empty()) object["unresolved"] = trace.unresolved;
    if (trace.tailPredicable) object["tail_predicable"] = *trace.tailPredicable;
    if (!trace.notes.empty()) object["notes"] = trace.notes;
    return object;
}

void printCard(Console& console, const Trace& trace, std::string_view remark,
               const std::vector<std::string>& notes) {
    const std::string heading =
        fmt::format("{:<5} {}", trace.isa->target().label, trace.text.empty() ? "(invalid)" : trace.text);
    console.printLine(fmt::format("{}{}{}   [{}]   {}", console.colour() ? "\033[1m" : "", heading,
                                  console.colour() ? "\033[0m" : "", hexBytes(trace.bytes), remark));
    console.out() += textDiagram(trace, console.colour());
    for (const std::string& note : notes) console.printLine("    " + note);
    console.printLine("");
}

}  // namespace isax::cli
