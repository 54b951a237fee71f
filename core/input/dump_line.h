#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/model/spans.h"

// The pieces that lines of dumps and listings are made of. Every `line` here is folded.

namespace isax {

/// A run of hex digits, with or without `0x`.
struct HexGroup {
    TextSpan span;
    std::string_view digits;
    bool prefixed = false;
};

/// The group that starts at `at` and ends where its word does.
std::optional<HexGroup> hexGroupAt(std::string_view line, size_t at);

/// The value of at most 16 hex digits.
uint64_t hexValue(std::string_view digits);

size_t skipSpaces(std::string_view line, size_t at);
std::string_view trimmed(std::string_view line);

/// The start of a line such as `=> 0x1008 <main+8>: ...`, or `00000010 ...`.
struct AddressColumn {
    uint64_t address = 0;
    HexGroup group;
    size_t end = 0;  ///< Of the column, with its symbol and colon.
    bool symbol = false;
    bool colon = false;
};

std::optional<AddressColumn> addressColumnOf(std::string_view line, size_t from = 0);

/// Every group from `at` up to the first word that is none, parted by spaces.
std::vector<HexGroup> groupsFrom(std::string_view line, size_t at);

/// How many of `groups` are a listing's column of bytes, which ends at a tab or a wide gap: a mnemonic can
/// look like hex. `written` is the line before folding.
size_t byteColumnLength(std::string_view written, const std::vector<HexGroup>& groups);

/// Whether a tool prints the line around its output, or it is the command that was typed.
bool isHeading(std::string_view line);

}  // namespace isax
