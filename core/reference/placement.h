#pragma once

#include <string>
#include <vector>

#include "core/codec/isa.h"

namespace isax {

/// Where an instruction sits in a target's encoding space.
struct Placement {
    const Form* form = nullptr;
    std::string format;
    /// The format's mark, or null if its forms are bit patterns with no one opcode field.
    const FormatMark* mark = nullptr;
    Half own;  ///< Its name and opcode, which in a pair may not be the form's.

    /// "0x25", or a pattern's fixed bits.
    [[nodiscard]] std::string opcodeText() const;
    /// "VOP2 0x25"
    [[nodiscard]] std::string text() const { return format + " " + opcodeText(); }
};

/// Leaves out aliases, and forms that only append a word to another form and share its opcode.
std::vector<Placement> placementsOf(const Isa& isa, std::string_view id);

std::string opcodeText(uint64_t opcode);

}  // namespace isax
