#include "core/export/terminal_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <utility>

#include "core/export/table_formats.h"
#include "core/export/text_diagram.h"
#include "core/input/hex.h"

namespace isax {
namespace {

constexpr size_t kUnlimited = std::string::npos;

std::string bold(const std::string& text, bool colour) {
    return colour ? "\033[1m" + text + "\033[0m" : text;
}

/// The last column is wrapped at `width`, if that leaves it room.
std::string aligned(const Table& table, size_t indent, size_t width, bool colour) {
    constexpr size_t kWidestPadded = 60;
    constexpr size_t kNarrowestWrapped = 24;
    std::vector<std::vector<std::string>> lines(1);
    for (const std::string& column : table.columns) lines.back().push_back(printable(column));
    for (const std::vector<Cell>& row : table.rows) {
        lines.emplace_back();
        for (const Cell& cell : row) lines.back().push_back(printable(toText(cell)));
    }
    std::vector<std::string> out(lines.size(), std::string(indent, ' '));
    for (size_t column = 0; column < table.columns.size(); ++column) {
        size_t widest = 0;
        for (const auto& line : lines)
            widest = std::max(widest, std::min(charactersIn(line[column]), kWidestPadded));
        const bool numbers = holdsNumbers(table, column);
        const bool wraps = column + 1 == table.columns.size() && indent + kNarrowestWrapped <= width;
        for (size_t row = 0; row < lines.size(); ++row) {
            const std::string& text = lines[row][column];
            const std::string padding(widest - std::min(widest, charactersIn(text)), ' ');
            out[row] +=
                numbers ? padding + text : wrapped(text, indent, wraps ? width : kUnlimited) + padding;
            out[row] += "  ";
        }
        indent += widest + 2;
    }
    for (std::string& line : out) line.erase(line.find_last_not_of(' ') + 1);
    out.front() = bold(out.front(), colour);
    return fmt::format("{}\n", fmt::join(out, "\n"));
}

struct BlockPrinter {
    size_t width;
    bool colour;

    std::string operator()(const Page::Heading& heading) const {
        return fmt::format("{}\n{}\n", bold(heading.text, colour),
                           std::string(charactersIn(heading.text), '-'));
    }

    std::string operator()(const Page::Paragraph& paragraph) const {
        const std::string mark = paragraph.callout ? "! " : "";
        return mark + wrapped(printable(plainText(paragraph.text)), mark.size(), width) + "\n\n";
    }

    std::string operator()(const Page::Listing& listing) const {
        std::string out;
        for (const auto line : std::views::split(listing.text, '\n'))
            out += "    " + printable(std::string(line.begin(), line.end())) + "\n";
        return out + "\n";
    }

    std::string operator()(const Page::Grid& grid, size_t indent = 0) const {
        if (grid.rows.empty()) return "";
        Table table{.columns = grid.columns};
        for (const std::vector<RichText>& row : grid.rows) {
            std::vector<Cell>& cells = table.rows.emplace_back(grid.columns.size());
            std::ranges::transform(row | std::views::take(cells.size()), cells.begin(), plainText);
        }
        return aligned(table, indent, width, colour) + "\n";
    }

    std::string operator()(const Page::Lanes& lanes) const { return textPicture(lanes.picture) + "\n"; }

    std::string operator()(const Page::Encodings& encodings) const {
        std::string out;
        for (const Page::Encodings::Example& example : encodings.examples) {
            const Trace& trace = example.trace;
            out += fmt::format("{} {}: {}   [{}]\n{}\n{}", trace.isa->target().label, example.label,
                               bold(trace.text, colour), hexBytes(trace.bytes), textDiagram(trace, colour),
                               (*this)(example.operands, 4));
        }
        return out;
    }
};

}  // namespace

std::string wrapped(std::string_view text, size_t indent, size_t width) {
    std::string out;
    size_t column = indent;
    bool first = true;
    for (const auto part : std::views::split(text, ' ')) {
        const std::string word(part.begin(), part.end());
        const size_t length = charactersIn(word);
        if (!std::exchange(first, false)) {
            const bool fits = column + 1 + length <= width;
            out += fits ? " " : "\n" + std::string(indent, ' ');
            column = fits ? column + 1 : indent;
        }
        out += word;
        column += length;
    }
    return out;
}

std::string printable(std::string_view text) {
    std::string result(text);
    std::ranges::replace_if(result, [](char c) { return static_cast<uint8_t>(c) < ' ' || c == '\x7f'; }, ' ');
    return result;
}

size_t charactersIn(std::string_view text) {
    return std::ranges::count_if(text,
                                 [](char byte) { return (static_cast<uint8_t>(byte) & 0xc0U) != 0x80; });
}

std::string terminalTable(const Table& table, bool colour) {
    return aligned(table, 0, kUnlimited, colour);
}

std::string terminalPage(const Page& page, size_t width, bool colour) {
    std::string out = bold(page.title, colour);
    if (!page.badges.empty()) out += fmt::format("   ({})", fmt::join(page.badges, ", "));
    out += "\n" + wrapped(page.summary, 0, width) + "\n\n";
    for (const Page::Block& block : page.blocks) out += std::visit(BlockPrinter{width, colour}, block);
    return out;
}

}  // namespace isax
