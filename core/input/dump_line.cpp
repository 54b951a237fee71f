#include "core/input/dump_line.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/codec/scanner.h"

namespace isax {

std::optional<HexGroup> hexGroupAt(std::string_view line, size_t at) {
    const bool prefixed = line.substr(at).starts_with("0x") || line.substr(at).starts_with("\\x");
    const size_t first = at + (prefixed ? 2 : 0);
    size_t end = first;
    while (end < line.size() && (isDigit(line[end]) || (line[end] >= 'a' && line[end] <= 'f'))) ++end;
    const std::string_view digits = line.substr(first, end - first);
    if (prefixed) end = std::min(line.find_first_not_of("ul", end), line.size());
    if (digits.empty() || (end < line.size() && (isWordChar(line[end]) || line[end] == '.'))) return {};
    return HexGroup{{static_cast<uint32_t>(at), static_cast<uint32_t>(end)}, digits, prefixed};
}

uint64_t hexValue(std::string_view digits) {
    uint64_t value = 0;
    std::from_chars(digits.begin(), digits.end(), value, 16);
    return value;
}

size_t skipSpaces(std::string_view line, size_t at) {
    return std::min(line.find_first_not_of(' ', at), line.size());
}

std::string_view trimmed(std::string_view line) {
    line.remove_prefix(skipSpaces(line, 0));
    return line.substr(0, line.find_last_not_of(' ') + 1);
}

std::optional<AddressColumn> addressColumnOf(std::string_view line, size_t from) {
    size_t at = skipSpaces(line, from);
    if (line.substr(at).starts_with("=>")) at = skipSpaces(line, at + 2);
    const std::optional<HexGroup> group = hexGroupAt(line, at);
    if (!group || group->digits.size() > 16) return {};

    AddressColumn column{.address = hexValue(group->digits), .group = *group, .end = group->span.end};
    if (const size_t next = skipSpaces(line, column.end); line.substr(next).starts_with('<')) {
        // A C++ name may hold ">::".
        size_t close = line.find(">:", next);
        while (close != std::string_view::npos && line.substr(close).starts_with(">::"))
            close = line.find(">:", close + 1);
        if (close == std::string_view::npos) return {};
        column.symbol = true;
        column.end = close + 1;
    }
    column.colon = line.substr(column.end).starts_with(':');
    if (column.colon) ++column.end;
    return column;
}

std::vector<HexGroup> groupsFrom(std::string_view line, size_t at) {
    std::vector<HexGroup> groups;
    while (const std::optional<HexGroup> group = hexGroupAt(line, skipSpaces(line, at))) {
        at = group->span.end;
        if (group->digits.size() % 2 != 0 || (at < line.size() && line[at] != ' ')) break;
        groups.push_back(*group);
    }
    return groups;
}

size_t byteColumnLength(std::string_view written, const std::vector<HexGroup>& groups) {
    for (size_t index = 1; index < groups.size(); ++index) {
        const std::string_view gap =
            TextSpan{groups[index - 1].span.end, groups[index].span.begin}.in(written);
        const auto characters = std::ranges::count_if(gap, [](char c) { return (c & 0xc0) != 0x80; });
        if (gap == "\t" || characters > 1 || groups[index].digits.size() != groups[0].digits.size())
            return index;
    }
    return groups.size();
}

bool isHeading(std::string_view line) {
    static constexpr std::array<std::string_view, 11> kStarts{"disassemblyofsection",
                                                              "contentsofsection",
                                                              "hexdumpofsection",
                                                              "inarchive",
                                                              "dumpofassemblercode",
                                                              "endofassemblerdump",
                                                              "note:thissection",
                                                              "addressrange0x",
                                                              "(gdb)",
                                                              "(lldb)",
                                                              "```"};
    line = trimmed(line);
    if (line.starts_with("$ ")) return true;
    // Without its spaces, since a wide one folds to several.
    std::array<char, 512> buffer;  // NOLINT(*-member-init)
    line = line.substr(0, buffer.size());
    const std::string_view packed(buffer.data(), std::ranges::remove_copy(line, buffer.data(), ' ').out);
    return packed.contains(":fileformatelf") ||
           std::ranges::any_of(kStarts, [&](std::string_view start) { return packed.starts_with(start); });
}

}  // namespace isax
