#include "core/input/dump_shape.h"

#include <algorithm>

#include "core/codec/scanner.h"
#include "core/input/statements.h"

namespace isax {
namespace {

constexpr size_t kNowhere = std::string_view::npos;

/// Whether `rest` shows the bytes of `groups`, read in `order`, as characters.
bool showsAsCharacters(std::span<const HexGroup> groups, ByteOrder order, std::string_view rest) {
    std::string expected;
    for (const HexGroup& group : groups) {
        const size_t size = group.digits.size() / 2;
        for (size_t index = 0; index < size; ++index) {
            const size_t at = order == ByteOrder::Memory ? index : size - 1 - index;
            const uint64_t byte = hexValue(group.digits.substr(2 * at, 2));
            if (byte != ' ') expected += byte > ' ' && byte < 0x7f ? static_cast<char>(byte) : '.';
        }
    }
    expected = fold(expected);
    std::string shown(rest);
    std::erase(shown, ' ');
    return shown == expected || shown == '|' + expected + '|' || shown == '>' + expected + '<';
}

}  // namespace

size_t dumpCommentStart(std::string_view line) {
    return std::min({line.find_first_of("#;@"), line.find("//"), line.find("/*"), line.size()});
}

std::optional<Gutter> gutterOf(std::string_view line, std::span<const HexGroup> groups) {
    constexpr size_t kLookalikes = 8;  // Characters can look like groups.
    for (size_t count = groups.size(); count > 0 && count + kLookalikes > groups.size(); --count) {
        const std::string_view rest = trimmed(line.substr(groups[count - 1].span.end));
        if (rest.empty()) continue;
        const bool memory = showsAsCharacters(groups.first(count), ByteOrder::Memory, rest);
        const bool words = showsAsCharacters(groups.first(count), ByteOrder::Words, rest);
        if (memory && words) return Gutter{count};
        if (memory || words) return Gutter{count, memory ? ByteOrder::Memory : ByteOrder::Words};
    }
    return {};
}

DumpShape shapeOf(std::string_view text) {
    constexpr uint32_t kLinesTried = 2000;
    DumpShape shape;
    std::string line;
    std::optional<uint64_t> nextAddress;
    unsigned dataLines = 0;
    bool checks = false;
    for (LineReader lines(text); lines.next() && (lines.number() <= kLinesTried || dataLines == 0);) {
        foldInto(line, lines.line());
        const std::string_view code = trimmed(std::string_view(line).substr(0, dumpCommentStart(line)));
        if (line.find("encoding:") != kNowhere) {
            checks = true;
            shape.onlyChecks &= code.empty();
        }
        if (code.empty() || isHeading(line)) continue;
        const std::optional<AddressColumn> column = addressColumnOf(line);
        if (!column && dataLines == 0 && (code.starts_with('{') || code.find('=') != kNowhere)) {
            shape.array = code.ends_with('=') || (code.find('{') != kNowhere && !code.ends_with('!'));
            if (shape.array) break;
        }
        if (!column && !code.starts_with('[')) continue;
        shape.onlyChecks = false;
        if (!column || column->colon) continue;

        const std::vector<HexGroup> groups = groupsFrom(line, column->end);
        const size_t width = column->group.digits.size();
        if (++dataLines <= 2) {
            shape.bareAddresses |= (width >= 4 && gutterOf(line, groups)) || nextAddress == column->address;
            size_t size = 0;
            for (const HexGroup& group : groups) size += group.digits.size() / 2;
            if (width >= 4 && size >= 4 && (size >= 16 || width != groups[0].digits.size()))
                nextAddress = column->address + size;
        }
        shape.byteStrings |= groups.empty() && !column->group.prefixed && width >= kStringDigits;
    }
    shape.onlyChecks &= checks;
    return shape;
}

}  // namespace isax
