#pragma once

#include "core/editing/assembly_buffer.h"

namespace isax {

struct PortedBuffer {
    std::string text;
    std::vector<Problem> inexact;  ///< The lines with no exact counterpart.
};

/// The whole text with the lines of `target`'s architecture rewritten for it, and the others as they are.
/// It only reads a buffer that is not behind, so another thread may then call it.
std::expected<PortedBuffer, std::string> portBuffer(AssemblyBuffer& buffer, const Target& target,
                                                    const std::stop_token& stop = {});

}  // namespace isax
