#pragma once

#include <optional>

#include "app/cli/commands.h"
#include "core/analysis/advice.h"
#include "core/input/statements.h"

namespace isax::cli {

/// Assembles the statements of one target in order, carries the context between them, and reports refusals.
class SourceWalker {
public:
    SourceWalker(const Invocation& run, const Isa& isa) : run_(run), isa_(isa) {}

    /// Calls `visit(place, assembled, context)` for each instruction of the line.
    template <typename Visit>
    void walkLine(uint32_t number, std::string_view line, Visit visit) {
        for (StatementReader reader(isa_.dialect(), line); reader.next();) {
            const Place place{number, line, reader.span()};
            const Context context = context_;
            const auto assembled = assemble(isa_, place.text(), context);
            if (!context.block.open()) blockOpener_ = assembled ? std::optional(place) : std::nullopt;
            if (!assembled) {
                refuse(place, assembled.error());
                continue;
            }
            context_ = assembled->next;
            if (assembled->warned) run_.console.warn(place, "warning", assembled->warning);
            visit(place, *assembled, context);
        }
        if (run_.options.eachLine) finish();
    }

    template <typename Visit>
    void walk(std::string_view source, Visit visit) {
        for (LineReader lines(source); lines.next();) walkLine(lines.number(), lines.line(), visit);
        finish();
    }

    /// Refuses a block that is still open, and starts afresh.
    void finish();

private:
    void refuse(const Place& place, const Refusal& refusal);

    const Invocation& run_;
    const Isa& isa_;
    Context context_;
    std::optional<Place> blockOpener_;
};

}  // namespace isax::cli
