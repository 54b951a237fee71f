#include <nlohmann/json.hpp>

#include "app/cli/program_walk.h"
#include "app/cli/trace_output.h"
#include "core/export/listing_text.h"
#include "core/input/file.h"
#include "core/input/hex.h"

namespace isax::cli {
namespace {

void printJson(Console& console, const Visited& visited) {
    const Placed& statement = visited.statement;
    nlohmann::ordered_json object;
    if (visited.isInstruction()) {
        object = toJson(visited.trace(), statement.line);
    } else {
        object = {{"line", statement.line},
                  {"target", visited.program.isa().target().name},
                  {"text", visited.program.textOf(statement)},
                  {"bytes", hexBytes(visited.program.bytesOf(statement))},
                  {"data", true}};
    }
    object["address"] = statement.address;
    console.printJson(object);
}

void printText(Console& console, const Visited& visited) {
    const auto& [program, statement] = visited;
    const Isa& isa = program.isa();
    std::string_view text = program.textOf(statement);
    Decoded decoded;
    if (visited.isInstruction()) {
        const Program::Scope scope(program, statement);
        const Assembled assembled = scope.assemble(text).value();
        readBack(isa, assembled, {statement.address, statement.block}, decoded);
        if (assembled.unresolved.empty()) text = decoded.text.view();
        if (const NoteIndex note = assembled.instruction.form->note; note != 0)
            console.warn(visited.place(), "note", isa.note(note));
    }
    console.printLine(llvmTestLine(isa.dialect(), text, program.bytesOf(statement)));
}

void writeCode(const Invocation& run, const Program& program) {
    const std::string& output = run.options.output;
    const std::vector<uint8_t> code = program.code();
    const std::string_view contents(reinterpret_cast<const char*>(code.data()), code.size());
    if (run.console.refusedAny()) {
        run.console.fail(output + " was not written, since code with lines missing would be wrong");
    } else if (output == "-") {
        run.console.out() += contents;
    } else if (const auto written = writeFile(output, contents); !written) {
        run.console.fail(written.error());
    }
}

}  // namespace

void encode(const Invocation& run) {
    const std::vector<const Target*> targets = run.targets();
    const bool toFile = !run.options.output.empty();
    if (targets.size() > 1 || !run.options.from.empty()) {
        if (toFile) throw UsageError("-o writes the code of one target; use 'isax port' to change targets");
        encodeSideBySide(run);
        return;
    }
    const std::string source = run.input();
    const Program program(
        run.catalog.isa(*targets.front()), source,
        {.eachLine = run.options.eachLine, .keepStatements = run.console.json() || !toFile});
    walk(run, {&program, 1},
         [&](const Visited& visited) { (run.console.json() ? printJson : printText)(run.console, visited); });
    if (toFile) writeCode(run, program);
}

}  // namespace isax::cli
