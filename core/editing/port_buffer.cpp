#include "core/editing/port_buffer.h"

#include <fmt/core.h>

#include "core/editing/buffer_program.h"
#include "core/input/statements.h"
#include "core/program/port_program.h"

namespace isax {

std::expected<PortedBuffer, std::string> portBuffer(AssemblyBuffer& buffer, const Target& target,
                                                    const std::stop_token& stop) {
    const auto own = buffer.programFor(target);
    if (!own) return std::unexpected(fmt::format("There is no {} code here.", target.dialect.title));
    const Program& program = own->program();
    // A refused line would be copied, and might assemble to something else on the new target.
    const auto error = std::ranges::find(program.remarks(), Remark::Severity::Error, &Remark::severity);
    if (error != program.remarks().end()) {
        return std::unexpected(fmt::format("Line {} does not assemble on {}: {}", error->where.line,
                                           program.isa().target().label, error->refusal.diagnostic.message));
    }
    const PortedProgram ported = portProgram(buffer.catalog(), program, buffer.catalog().isa(target), stop);

    PortedBuffer result;
    LineReader before(program.source());
    LineReader after(ported.text);
    for (size_t index = 0; before.next() && after.next(); ++index) {
        if (index > 0) result.text += '\n';
        result.text += before.line().empty() ? buffer.line(index) : after.line();
    }
    for (const PortedProgram::Line& line : ported.lines) {
        if (!line.missing) continue;
        std::string message = fmt::format("{}: {}", program.textOf(line.source), line.missing->reason);
        if (const auto& offer = line.missing->offer)
            message += fmt::format(" Closest: {} ({})", offer->statement, offer->label);
        result.inexact.push_back(
            {Problem::Severity::Error, &target, line.source.line - 1, {}, std::move(message)});
    }
    for (const Remark& warning : ported.warnings) {
        result.inexact.push_back({Problem::Severity::Warning,
                                  &target,
                                  warning.where.line - 1,
                                  {},
                                  warning.refusal.diagnostic.message});
    }
    return result;
}

}  // namespace isax
