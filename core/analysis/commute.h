#pragma once

#include <expected>
#include <string>

#include "core/codec/assembler.h"

namespace isax {

/// The same operation with its first two sources, and their modifiers, exchanged; in a longer encoding if
/// it must be. The error says why there is none.
std::expected<Assembled, std::string> commute(const Isa& isa, const Instruction& instruction,
                                              const Context& context = {});

/// Whether two forms of one instruction can stand for each other: not if only one of them sets the flags.
bool interchangeable(const Isa& isa, const Form& first, const Form& second);

/// The other encodings that hold the same instruction and operands, shortest first.
std::vector<Assembled> otherEncodings(const Isa& isa, const Instruction& instruction,
                                      const Context& context = {});

}  // namespace isax
