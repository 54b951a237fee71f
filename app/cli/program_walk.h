#pragma once

#include <functional>
#include <span>

#include "app/cli/commands.h"
#include "core/codec/trace.h"
#include "core/program/program.h"

namespace isax::cli {

Place placeOf(const Program& program, const Placed& statement);

/// Prints an error, with advice, or a warning.
void report(const Invocation& run, const Program& program, const Remark& remark);

/// A statement that has bytes.
struct Visited {
    const Program& program;
    const Placed& statement;

    [[nodiscard]] Place place() const { return placeOf(program, statement); }
    [[nodiscard]] bool isInstruction() const { return statement.kind == Placed::Kind::Instruction; }
    /// Of an instruction.
    [[nodiscard]] Trace trace() const;
};

/// Reports the programs' remarks and visits their statements, in the order of their lines.
void walk(const Invocation& run, std::span<const Program> programs,
          const std::function<void(const Visited&)>& visit);

}  // namespace isax::cli
