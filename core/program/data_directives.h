#pragma once

#include <vector>

#include "core/program/arguments.h"

namespace isax {

/// The bytes of one directive.
struct Data {
    std::vector<uint8_t> bytes;
    unsigned instructions = 0;  ///< How many places of an open block it takes.
    TextSpan unresolved;        ///< A value that needs a linker.
    /// While the source is read, a label's value is a guess: only the size is right, so nothing is checked.
    bool sizeOnly = false;
};

bool isDataDirective(std::string_view name);

/// False if it is refused; the arguments then say why.
bool readData(Arguments& arguments, Data& data);

/// Appends a value of `size` bytes, or what an object file holds for one that needs a linker.
void appendValue(const Dialect& dialect, const Value& value, unsigned size, std::vector<uint8_t>& bytes);

}  // namespace isax
