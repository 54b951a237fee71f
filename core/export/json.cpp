#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/export/table_formats.h"

namespace isax {
namespace {

using Json = nlohmann::ordered_json;

Json toJson(const Cell& cell) {
    if (std::holds_alternative<std::monostate>(cell)) return nullptr;
    if (const auto* whole = std::get_if<int64_t>(&cell)) return *whole;
    // JSON has no number for infinity.
    if (const auto* real = std::get_if<double>(&cell); real != nullptr && std::isfinite(*real)) return *real;
    return toText(cell);
}

}  // namespace

std::vector<std::string> jsonRows(const Table& table) {
    const std::vector<std::string> keys = distinctColumns(table);
    std::vector<std::string> lines;
    for (const std::vector<Cell>& row : table.rows) {
        Json object = Json::object();
        for (size_t column = 0; column < keys.size(); ++column) object[keys[column]] = toJson(row[column]);
        lines.push_back(object.dump(-1, ' ', false, Json::error_handler_t::replace));
    }
    return lines;
}

std::string jsonTable(const Table& table) {
    return table.rows.empty() ? "[]\n" : fmt::format("[\n{}\n]\n", fmt::join(jsonRows(table), ",\n"));
}

}  // namespace isax
