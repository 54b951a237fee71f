#pragma once

#include <expected>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/catalog/catalog.h"
#include "core/reference/page.h"
#include "core/reference/table.h"

namespace SQLite {
class Database;
class Statement;
}  // namespace SQLite

namespace isax {

/// A line of a list or of search results.
struct Entry {
    Address address;
    std::string title;
    std::string summary;
    std::string category;              ///< Of an instruction.
    std::vector<std::string> targets;  ///< Names of those that have the instruction.
    std::string detail;                ///< Why a search found it, if not by its title: "v_add_i32 on SI, CI".
};

/// What is empty lets everything through.
struct Filter {
    std::string text;                  ///< Part of any name or of the summary.
    std::vector<std::string> targets;  ///< By name; an instruction must be on one of them.
    std::string category;
    std::string format;
    std::string operandClass;
    std::vector<std::string> traits;  ///< It must have all of them.
};

/// The values that a Filter's members may have.
struct Facets {
    std::vector<std::string> categories;
    std::vector<std::string> formats;
    std::vector<std::string> operandClasses;
    std::vector<std::string> traits;  ///< "commutable", "renamed", "writes_exec", "tail_predicable"...
};

/// The catalog's documentation. It has its own connection, and serves one thread.
class Reference {
public:
    /// The catalog must outlive it.
    explicit Reference(const Catalog& catalog);
    ~Reference();

    [[nodiscard]] const Catalog& catalog() const { return catalog_; }

    /// Instructions, by name.
    [[nodiscard]] std::vector<Entry> list(const Filter& filter) const;
    /// The pages that are not instructions.
    [[nodiscard]] std::vector<Entry> concepts() const;
    [[nodiscard]] Facets facets() const;

    /// By any generation's name, part of a name, a near miss, or meaning. Exact names come first.
    [[nodiscard]] std::vector<Entry> search(std::string_view words, size_t limit = 50) const;
    /// The pages with exactly this name, in any case. A name that was reused gives several.
    [[nodiscard]] std::vector<Address> named(std::string_view name) const;

    /// With `targets`, only what concerns them, unless it concerns none of them.
    [[nodiscard]] std::optional<Page> page(const Address& address,
                                           std::span<const Target* const> targets = {}) const;

    /// One of tableNames(), limited to `targets` unless that is empty.
    [[nodiscard]] std::expected<Table, std::string> table(std::string_view name,
                                                          std::span<const Target* const> targets = {}) const;
    /// "instructions", "opcodes", "formats", "operand-classes", "renames", "commutes", "tail-predication"
    static std::vector<std::string> tableNames();
    /// The rows of `instructions` that a filter lets through.
    [[nodiscard]] Table table(const Filter& filter) const;

    /// For the program's own queries, with `?` for each parameter. Throws if the SQL is wrong.
    [[nodiscard]] Table select(const std::string& sql, const std::vector<Cell>& parameters = {}) const;
    /// The first column alone, as text.
    [[nodiscard]] std::vector<std::string> column(const std::string& sql,
                                                  const std::vector<Cell>& parameters = {}) const;

private:
    /// The entries of the pages that a query with a column `path` gives, in its order.
    [[nodiscard]] std::vector<Entry> entries(const std::string& paths,
                                             const std::vector<Cell>& parameters) const;

    const Catalog& catalog_;
    std::unique_ptr<SQLite::Database> database_;
    mutable std::map<std::string, std::unique_ptr<SQLite::Statement>> statements_;  ///< By their SQL.
};

}  // namespace isax
