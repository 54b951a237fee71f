#pragma once

#include <span>

#include "core/input/dump.h"
#include "core/input/dump_line.h"

namespace isax {

/// An unbroken run of this many digits is a string of bytes.
inline constexpr size_t kStringDigits = 12;

/// By the marks of any language that dumps are kept in.
size_t dumpCommentStart(std::string_view line);

/// The column of characters at the right of a hex dump, which tells where the data ends and often its order.
struct Gutter {
    size_t groups = 0;
    std::optional<ByteOrder> order;
};

std::optional<Gutter> gutterOf(std::string_view line, std::span<const HexGroup> groups);

/// What only the text as a whole shows.
struct DumpShape {
    bool bareAddresses = false;  ///< Lines start with an address that has no colon.
    bool byteStrings = false;
    bool onlyChecks = true;  ///< As in a test of an assembler: all the bytes are in comment lines.
    bool array = false;
};

DumpShape shapeOf(std::string_view text);

}  // namespace isax
