#include <fmt/format.h>

#include <algorithm>

#include "core/export/markup.h"
#include "core/export/table_formats.h"

namespace isax {
namespace {

/// Short cells are names and opcodes, which read best in a fixed font and on one line.
std::string_view classOf(const Table& table, size_t column) {
    constexpr size_t kLongestName = 40;
    if (holdsNumbers(table, column)) return R"( class="code number")";
    bool namesOrNumbers = false;
    for (const std::vector<Cell>& row : table.rows) {
        const std::string text = toText(row[column]);
        if (text.size() > kLongestName) return R"( class="prose")";
        namesOrNumbers = namesOrNumbers || text.find_first_of("_0123456789") != std::string::npos;
    }
    return namesOrNumbers ? R"( class="code")" : "";
}

std::string withLineBreaks(const std::string& text) {
    std::string out;
    for (const char c : escaped(text)) out += c == '\n' ? "<br/>" : std::string_view(&c, 1);
    return out;
}

}  // namespace

std::string htmlTable(const Table& table) {
    std::string body = fmt::format(
        "<main>\n<h1>{}</h1>\n<p class=\"quiet\">{} row{}, from ISA Explorer</p>\n"
        "<table class=\"data\" width=\"100%\">\n<thead><tr>",
        escaped(table.name), table.rows.size(), table.rows.size() == 1 ? "" : "s");
    const auto to = std::back_inserter(body);
    std::vector<std::string_view> classes;
    for (size_t column = 0; column < table.columns.size(); ++column) {
        classes.push_back(classOf(table, column));
        fmt::format_to(to, "<th{}>{}</th>", holdsNumbers(table, column) ? R"( class="number")" : "",
                       escaped(table.columns[column]));
    }
    body += "</tr></thead>\n<tbody>\n";
    for (const std::vector<Cell>& row : table.rows) {
        body += "<tr>";
        for (size_t column = 0; column < row.size(); ++column)
            fmt::format_to(to, "<td{}>{}</td>", classes[column], withLineBreaks(toText(row[column])));
        body += "</tr>\n";
    }
    return htmlDocument(table.name, body + "</tbody>\n</table>\n</main>\n");
}

}  // namespace isax
