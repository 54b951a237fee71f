// Reference's lists and tables. Search and pages have files of their own.

#include "core/reference/reference.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <ranges>

#include "core/reference/rows.h"
#include "db/catalog_file.h"
#include "db/sqlite.h"

namespace isax {
namespace {

/// The ids that pass a filter, whose members are the parameters ?1 to ?6.
constexpr std::string_view kFiltered = R"(
    SELECT i.id FROM instruction i
    WHERE (?1 = '' OR instr(lower(i.summary), ?1) OR instr(i.id, ?1) OR
           i.id IN (SELECT substr(path, 13) FROM page_name WHERE instr(name, ?1) AND path LIKE 'instruction/%'))
      AND EXISTS (SELECT 1 FROM presence p WHERE p.instruction = i.id AND p.target IN (SELECT value FROM json_each(?2)))
      AND (?3 = '' OR i.category = ?3)
      AND (?4 = '' AND ?5 = '' OR i.id IN (
           SELECT instruction FROM form WHERE layout IN (
               SELECT l.id FROM layout l
               WHERE l.target IN (SELECT value FROM json_each(?2)) AND (?4 = '' OR l.format = ?4)
                 AND (?5 = '' OR EXISTS (SELECT 1 FROM operand o WHERE o.layout = l.id AND o.class = ?5)))))
      AND (?6 = '[]' OR json_array_length(?6) =
           (SELECT count(*) FROM trait WHERE instruction = i.id AND trait IN (SELECT value FROM json_each(?6)))))";

struct NamedTable {
    std::string_view name;
    std::string_view view;
    std::string_view order;
};

constexpr std::array<NamedTable, 7> kTables{{
    {"instructions", "instructions", "v.id, t.position"},
    {"opcodes"},
    {"formats", "formats",
     "v.format, t.position, CAST(v.bits AS INTEGER) / 32, CAST(v.bits AS INTEGER) DESC, v.field"},
    {"operand-classes", "operand_classes", "v.class, t.position"},
    {"renames", "renames", "v.id, t.position"},
    {"commutes", "commutes", "v.id, t.position"},
    {"tail-predication", "tail_predication", "v.id, t.position"},
}};

std::string jsonList(const std::vector<std::string>& items) {
    return nlohmann::json(items).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::vector<std::string> namesOf(const Catalog& catalog, std::span<const Target* const> targets) {
    std::vector<std::string> names;
    for (const Target& target : catalog.targets()) {
        if (targets.empty() || std::ranges::contains(targets, target.name, &Target::name))
            names.push_back(target.name);
    }
    return names;
}

std::vector<Cell> parametersOf(const Catalog& catalog, const Filter& filter) {
    std::string text = fold(filter.text);
    text.erase(text.find_last_not_of(' ') + 1).erase(0, text.find_first_not_of(' '));
    return {text,
            jsonList(filter.targets.empty() ? namesOf(catalog, {}) : filter.targets),
            filter.category,
            filter.format,
            filter.operandClass,
            jsonList(filter.traits)};
}

/// A row for each instruction and variant, and a column for each target.
Table opcodeTable(const Reference& reference, const std::vector<std::string>& targets) {
    Table table{.name = "opcodes", .columns = {"id", "variant"}};
    table.columns.insert(table.columns.end(), targets.begin(), targets.end());
    const Table found = reference.select(R"(
        SELECT forms.id, variant, chosen.key, group_concat(DISTINCT format || printf(' 0x%02x', opcode))
        FROM forms JOIN json_each(?) chosen ON chosen.value = target GROUP BY 1, 2, 3 ORDER BY 1, 2, 3)",
                                         {jsonList(targets)});
    for (const std::vector<Cell>& row : found.rows) {
        if (table.rows.empty() || table.rows.back()[0] != row[0] || table.rows.back()[1] != row[1]) {
            table.rows.push_back({row[0], row[1]});
            table.rows.back().resize(table.columns.size());
        }
        table.rows.back()[2 + std::get<int64_t>(row[2])] = row[3];
    }
    return table;
}

}  // namespace

Reference::Reference(const Catalog& catalog)
    : catalog_(catalog), database_(std::make_unique<SQLite::Database>(db::openCatalog(catalog.file()))) {
    database_->exec("PRAGMA mmap_size = 1073741824");
}

Reference::~Reference() = default;

Table Reference::select(const std::string& sql, const std::vector<Cell>& parameters) const {
    std::unique_ptr<SQLite::Statement>& prepared = statements_[sql];
    if (!prepared) prepared = std::make_unique<SQLite::Statement>(*database_, sql);
    SQLite::Statement& statement = *prepared;
    statement.tryReset();
    statement.clearBindings();
    int index = 0;
    for (const Cell& parameter : parameters) {
        ++index;
        std::visit(
            [&]<typename Value>(const Value& value) {
                if constexpr (!std::is_same_v<Value, std::monostate>) statement.bind(index, value);
            },
            parameter);
    }
    return readRows(statement);
}

std::vector<std::string> Reference::column(const std::string& sql,
                                           const std::vector<Cell>& parameters) const {
    std::vector<std::string> texts;
    for (const std::vector<Cell>& row : select(sql, parameters).rows) texts.push_back(toText(row[0]));
    return texts;
}

std::vector<Entry> Reference::entries(const std::string& paths, const std::vector<Cell>& parameters) const {
    const Table found = select(fmt::format(R"(
        SELECT p.path, p.title, p.summary, p.category, p.targets FROM ({}) chosen CROSS JOIN page p ON p.path = chosen.path)",
                                           paths),
                               parameters);
    std::vector<Entry> result;
    result.reserve(found.rows.size());
    for (const std::vector<Cell>& row : found.rows) {
        result.push_back(
            {Address::fromPath(toText(row[0])).value(), toText(row[1]), toText(row[2]), toText(row[3])});
        for (const auto name : std::views::split(std::get<std::string>(row[4]), ' '))
            result.back().targets.emplace_back(name.begin(), name.end());
    }
    return result;
}

std::vector<Entry> Reference::list(const Filter& filter) const {
    std::vector<Entry> found =
        entries(fmt::format("SELECT 'instruction/' || id AS path FROM ({})", kFiltered),
                parametersOf(catalog_, filter));
    std::ranges::sort(found, {}, &Entry::title);
    return found;
}

std::vector<Entry> Reference::concepts() const {
    std::vector<Entry> found = entries("SELECT path FROM page WHERE path NOT LIKE 'instruction/%'", {});
    std::ranges::sort(found, {}, [](const Entry& entry) {
        return std::tuple(entry.address.kind != Address::Kind::Topic, entry.address.kind, fold(entry.title));
    });
    return found;
}

Facets Reference::facets() const {
    return {column("SELECT DISTINCT category FROM instruction WHERE category <> '' ORDER BY 1"),
            column("SELECT DISTINCT format FROM layout ORDER BY 1"),
            column("SELECT DISTINCT name FROM operand_class ORDER BY name COLLATE NOCASE"),
            column("SELECT DISTINCT trait FROM trait ORDER BY 1")};
}

std::vector<std::string> Reference::tableNames() {
    std::vector<std::string> names;
    names.reserve(kTables.size());
    for (const NamedTable& table : kTables) names.emplace_back(table.name);
    return names;
}

std::expected<Table, std::string> Reference::table(std::string_view name,
                                                   std::span<const Target* const> targets) const {
    const auto* found = std::ranges::find(kTables, name, &NamedTable::name);
    if (found == kTables.end()) {
        return std::unexpected(
            fmt::format("there is no table '{}'; the tables are {}", name, fmt::join(tableNames(), ", ")));
    }
    if (found->view.empty()) return opcodeTable(*this, namesOf(catalog_, targets));
    Table result = select(fmt::format("SELECT v.* FROM {} v JOIN target t ON t.name = v.target "
                                      "WHERE v.target IN (SELECT value FROM json_each(?)) ORDER BY {}",
                                      found->view, found->order),
                          {jsonList(namesOf(catalog_, targets))});
    result.name = name;
    return result;
}

Table Reference::table(const Filter& filter) const {
    Table result = select(
        fmt::format("SELECT v.* FROM instructions v JOIN target t ON t.name = v.target WHERE v.id IN ({}) "
                    "AND v.target IN (SELECT value FROM json_each(?2)) ORDER BY v.id, t.position",
                    kFiltered),
        parametersOf(catalog_, filter));
    result.name = "instructions";
    return result;
}

}  // namespace isax
