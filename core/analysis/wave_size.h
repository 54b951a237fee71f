#pragma once

#include <optional>
#include <string>

#include "core/codec/isa.h"

namespace isax {

/// What an instruction does that makes it another operation in a wave of `to`'s size, though it may assemble
/// there unchanged: "is made for one size of wave".
std::optional<std::string> dependenceOnWaveSize(const Isa& from, const Instruction& instruction,
                                                const Isa& to, const Context& context);

}  // namespace isax
