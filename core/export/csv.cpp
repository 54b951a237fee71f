#include <charconv>

#include "core/export/table_formats.h"

namespace isax {
namespace {

bool isNumber(std::string_view text) {
    double value = 0;
    return text.find_first_not_of("-.0123456789eE") == std::string_view::npos &&
           std::from_chars(text.begin(), text.end(), value).ptr == text.end();
}

bool couldRunAsFormula(std::string_view text) {
    const size_t first = text.find_first_not_of(" \t\r\n");
    return first != std::string_view::npos && std::string_view("=+-@").contains(text[first]) &&
           !isNumber(text);
}

void appendCell(std::string& out, const Cell& cell) {
    std::string text = toText(cell);
    if (couldRunAsFormula(text) && std::holds_alternative<std::string>(cell))
        text = std::string(1, '\'').append(text);
    // Some spreadsheets also split at semicolons and tabs.
    if (text.find_first_of(",;\t\"\r\n") == std::string::npos) {
        out += text;
        return;
    }
    out += '"';
    for (const char c : text) out.append(c == '"' ? 2 : 1, c);
    out += '"';
}

void appendRow(std::string& out, const std::vector<Cell>& row) {
    const size_t start = out.size();
    for (const Cell& cell : row) {
        if (&cell != row.data()) out += ',';
        appendCell(out, cell);
    }
    // Readers skip a blank line.
    out += out.size() == start ? "\"\"\r\n" : "\r\n";
}

}  // namespace

std::string csvTable(const Table& table) {
    std::string out;
    appendRow(out, {table.columns.begin(), table.columns.end()});
    for (const std::vector<Cell>& row : table.rows) appendRow(out, row);
    return out;
}

}  // namespace isax
