#include <cctype>

#include "core/export/table_formats.h"

namespace isax {
namespace {

bool insideWord(std::string_view text, size_t at) {
    const auto alphanumeric = [&](size_t index) {
        return std::isalnum(static_cast<uint8_t>(text[index])) != 0;
    };
    return at > 0 && at + 1 < text.size() && alphanumeric(at - 1) && alphanumeric(at + 1);
}

void appendEscaped(std::string& out, std::string_view text) {
    constexpr std::string_view kMarkup = "\\`*_[]<>|&~$";
    out += "| ";
    for (size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '\n') {
            out += "<br>";
        } else if (c != '\r') {
            // An underscore within a word is no markup, and mnemonics read better without backslashes.
            if (kMarkup.contains(c) && !(c == '_' && insideWord(text, at))) out += '\\';
            out += c;
        }
    }
    out += ' ';
}

}  // namespace

std::string markdownTable(const Table& table) {
    std::string out;
    for (const std::string& column : table.columns) appendEscaped(out, column);
    out += "|\n";
    for (size_t column = 0; column < table.columns.size(); ++column)
        out += holdsNumbers(table, column) ? "|--:" : "|---";
    out += "|\n";
    for (const std::vector<Cell>& row : table.rows) {
        for (const Cell& cell : row) appendEscaped(out, toText(cell));
        out += "|\n";
    }
    return out;
}

}  // namespace isax
