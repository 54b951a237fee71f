#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/analysis/port.h"
#include "core/program/program.h"

namespace isax {

/// A program for another target, with its labels, comments and lines where they were.
struct PortedProgram {
    struct Line {
        Placed source;
        uint32_t offset = 0;  ///< Of the statement in `text`.
        /// If set, the statement is now an `.error` directive: left as it was, it might mean something else.
        std::optional<NoPort> missing;
        std::vector<std::string> notes;
    };

    std::string text;
    std::vector<Line> lines;  ///< One for each instruction that assembled.
    /// What was copied and may not suit the new target: data among the code, and metadata.
    std::vector<Remark> warnings;
};

PortedProgram portProgram(const Catalog& catalog, const Program& program, const Isa& to,
                          const std::stop_token& stop = {});

}  // namespace isax
