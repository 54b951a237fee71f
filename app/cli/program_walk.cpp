#include "app/cli/program_walk.h"

#include <algorithm>

#include "core/analysis/advice.h"

namespace isax::cli {

Place placeOf(const Program& program, const Placed& statement) {
    const std::string_view source = program.source();
    // A line may be very long, and a message shows only what is near.
    constexpr size_t kReach = 4096;
    const size_t from = statement.offset - std::min<size_t>(statement.offset, kReach);
    size_t begin = from + (source.substr(from, statement.offset - from).find_last_of("\r\n") + 1);
    if (begin == 0 && source.starts_with("\ufeff") && statement.offset >= 3) begin = 3;
    const std::string_view rest = source.substr(begin, statement.offset - begin + statement.length + kReach);
    const auto start = static_cast<uint32_t>(statement.offset - begin);
    return {statement.line,
            rest.substr(0, rest.find_first_of("\r\n", start + statement.length)),
            {start, start + statement.length}};
}

void report(const Invocation& run, const Program& program, const Remark& remark) {
    Place place = placeOf(program, remark.where);
    if (remark.severity == Remark::Severity::Warning) {
        run.console.warn(place, "warning", remark.refusal.diagnostic.message);
        return;
    }
    if (!remark.ofInstruction) {
        run.console.refuse(place, program.isa().target(), remark.refusal.diagnostic);
        return;
    }
    const Program::Scope scope(program, remark.where);
    const std::string text = scope.expand(program.textOf(remark.where));
    // The spans are those of the statement with its register aliases replaced, so that is what is shown.
    const std::string line = std::string(place.line.substr(0, place.statement.begin)) + text;
    if (text != program.textOf(remark.where)) place.line = line;
    run.console.refuse(place, program.isa().target(),
                       advise(run.catalog, program.isa(), text, scope.context(), remark.refusal));
}

Trace Visited::trace() const {
    const Program::Scope scope(program, statement);
    const std::string_view text = program.textOf(statement);
    return isax::trace(program.isa(), scope.assemble(text).value(), scope.context(), scope.expand(text));
}

void walk(const Invocation& run, std::span<const Program> programs,
          const std::function<void(const Visited&)>& visit) {
    struct Cursor {
        const Program* program;
        std::span<const Placed> statements;
        std::span<const Remark> remarks;

        [[nodiscard]] bool atRemark() const {
            return statements.empty() ||
                   (!remarks.empty() && remarks.front().where.offset < statements.front().offset);
        }
        [[nodiscard]] uint32_t line() const {
            return atRemark() ? remarks.front().where.line : statements.front().line;
        }
    };
    std::vector<Cursor> cursors;
    cursors.reserve(programs.size());
    for (const Program& program : programs)
        cursors.push_back({&program, program.statements(), program.remarks()});
    while (true) {
        std::erase_if(cursors, [](const Cursor& cursor) {
            return cursor.statements.empty() && cursor.remarks.empty();
        });
        if (cursors.empty()) return;
        Cursor& next = *std::ranges::min_element(cursors, {}, &Cursor::line);
        if (next.atRemark()) {
            report(run, *next.program, next.remarks.front());
            next.remarks = next.remarks.subspan(1);
        } else {
            if (!next.statements.front().refused) visit({*next.program, next.statements.front()});
            next.statements = next.statements.subspan(1);
        }
    }
}

}  // namespace isax::cli
