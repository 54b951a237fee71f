#include <fmt/format.h>

#include "core/catalog/examples.h"
#include "core/codec/form_printer.h"
#include "core/export/exports.h"
#include "core/export/listing_text.h"
#include "core/input/statements.h"

namespace isax {
namespace {

/// LLVM's assembler prints the form that was written, even one that decodes as another, and leaves out the
/// suffix where there are no operands.
std::string echoed(const Isa& isa, const Instruction& instruction, const Context& context) {
    TextBuffer text;
    Findings findings(false);
    Printer printer(isa, instruction, context, Notation::Native, text, findings);
    printInstruction(printer);
    return text.view() == instruction.form->mnemonic() ? instruction.form->name : std::string(text.view());
}

void appendChecked(std::string& out, const Isa& isa, std::string_view source) {
    const Dialect& dialect = isa.dialect();
    Context context;
    for (StatementReader reader(dialect, source); reader.next();) {
        const Assembled assembled = tryAssemble(isa, reader.statement(), context).value();
        const Code code = toCode(dialect, assembled.bits, assembled.instruction.size);
        fmt::format_to(std::back_inserter(out), "{}\n{} CHECK: {}\n", reader.statement(),
                       dialect.comments.front(),
                       llvmTestLine(dialect, echoed(isa, assembled.instruction, context), code.bytes()));
        context = assembled.next;
    }
}

}  // namespace

std::string llvmTestFile(const Isa& isa) {
    const Target& target = isa.target();
    std::string arguments = "-triple=" + target.llvm.triple;
    if (!target.llvm.cpu.empty()) arguments += " -mcpu=" + target.llvm.cpu;
    if (!target.llvm.features.empty()) arguments += " -mattr=" + target.llvm.features;
    std::string out = fmt::format(
        "{0} RUN: llvm-mc {1} -show-encoding %s | FileCheck %s\n\n{0} An example of each form of {2}, from "
        "ISA Explorer.\n",
        isa.dialect().comments.front(), arguments, target.name);
    for (const Identity& instruction : isa.tables().instructions) {
        for (const Form* form : isa.formsOf(instruction.id)) {
            if (&isa.identityOf(*form) != &instruction) continue;  // A pair stands under its first half.
            // A note says why we have a form that LLVM lacks.
            const std::optional<Example> example = form->note == 0 ? exampleOf(isa, *form) : std::nullopt;
            if (example) appendChecked(out += '\n', isa, example->source);
        }
    }
    return out;
}

}  // namespace isax
