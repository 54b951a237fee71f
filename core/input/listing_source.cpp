#include <fmt/format.h>

#include <algorithm>

#include "core/codec/scanner.h"
#include "core/input/dump.h"
#include "core/input/dump_line.h"
#include "core/input/statements.h"

namespace isax {
namespace {

/// A listing shows what it is within this many lines.
constexpr uint32_t kLinesTried = 40;

struct Columns {
    uint64_t address = 0;
    size_t end = 0;
};

/// The address and bytes that start a line, unless it could be source with a numeric label.
std::optional<Columns> columnsOf(std::string_view written, std::string_view line) {
    const std::optional<AddressColumn> column = addressColumnOf(line);
    if (!column || !column->colon) return {};
    const std::vector<HexGroup> groups = groupsFrom(line, column->end);
    const size_t count = byteColumnLength(written, groups);
    if (count > 1 || (count == 1 && groups[0].digits.size() > 2))
        return Columns{column->address, groups[count - 1].span.end};
    if (column->symbol || column->group.prefixed) return Columns{column->address, column->end};
    return {};
}

/// A listing gives a branch's target as an address, `1c <main+0x1c>`, where source would mean an offset.
void makeTargetRelative(std::string_view code, uint64_t address, char* out) {
    const size_t open = code.find(" <");
    const size_t close = code.rfind('>');
    if (open == std::string_view::npos || close == std::string_view::npos || close < open) return;
    const size_t last = code.find_last_not_of(' ', open);
    const size_t begin = code.find_last_of(" ,", last) + 1;
    if (begin >= open) return;
    const std::optional<HexGroup> target = hexGroupAt(code, begin);
    if (!target || target->digits.size() > 16) return;
    const size_t room = close + 1 - begin;
    const std::string relative =
        fmt::format(".{:<+{}}", static_cast<int64_t>(hexValue(target->digits) - address), room - 1);
    if (relative.size() == room) std::ranges::copy(relative, out + begin);
}

}  // namespace

std::optional<std::string> assemblyOfListing(const Dialect& dialect, std::string_view text) {
    constexpr size_t kBytesTried = 1 << 14;
    std::string folded;
    bool listing = false;
    for (LineReader lines(text.substr(0, kBytesTried));
         !listing && lines.next() && lines.number() <= kLinesTried;) {
        foldInto(folded, lines.line());
        folded.resize(StatementReader(dialect, lines.line()).comment().begin);
        listing = isHeading(folded) || columnsOf(lines.line(), folded);
    }
    if (!listing) return {};

    std::string source(text);
    for (LineReader lines(text); lines.next();) {
        char* out = source.data() + (lines.line().data() - text.data());
        foldInto(folded, lines.line());
        if (isHeading(folded)) {
            std::fill_n(out, folded.size(), ' ');
        } else if (const std::optional<Columns> columns = columnsOf(lines.line(), folded)) {
            std::fill_n(out, columns->end, ' ');
            std::fill_n(folded.begin(), columns->end, ' ');
            folded.resize(StatementReader(dialect, folded).comment().begin);
            makeTargetRelative(folded, columns->address, out);
        }
    }
    return source;
}

}  // namespace isax
