#include <nlohmann/json.hpp>

#include "app/cli/source_walker.h"
#include "app/cli/trace_output.h"
#include "core/export/listing_text.h"
#include "core/input/file.h"

namespace isax::cli {

void encode(const Invocation& run) {
    const std::vector<const Target*> targets = run.targets();
    const std::string& output = run.options.output;
    if (targets.size() > 1 || !run.options.from.empty()) {
        if (!output.empty())
            throw UsageError("-o writes the code of one target; use 'isax port' to change targets");
        encodeSideBySide(run);
        return;
    }
    const Isa& isa = run.catalog.isa(*targets.front());
    const std::string source = run.input();
    std::string code;
    Decoded decoded;
    SourceWalker(run, isa).walk(
        source, [&](const Place& place, const Assembled& assembled, const Context& context) {
            const Code bytes = toCode(isa.dialect(), assembled.bits, assembled.instruction.size);
            const NoteIndex note = assembled.instruction.form->note;
            if (!output.empty()) code.append(bytes.bytes().begin(), bytes.bytes().end());
            if (run.console.json()) {
                run.console.printJson(toJson(trace(isa, assembled, context), place.lineNumber));
            } else if (output.empty()) {
                readBack(isa, assembled, context, decoded);
                run.console.printLine(llvmTestLine(isa.dialect(), decoded.text.view(), bytes.bytes()));
                if (note != 0) run.console.warn(place, "note", isa.note(note));
            }
        });
    if (output.empty()) return;
    if (run.console.refusedAny()) {
        run.console.fail(output + " was not written, since code with lines missing would be wrong");
    } else if (output == "-") {
        run.console.out() += code;
    } else if (const auto written = writeFile(output, code); !written) {
        run.console.fail(written.error());
    }
}

}  // namespace isax::cli
