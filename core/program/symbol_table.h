#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "core/program/layout.h"

namespace isax {

struct Definition {
    enum class Kind : uint8_t { Label, Constant, Expression };

    Kind kind = Kind::Label;
    uint32_t offset = 0;  ///< In the source.
    uint32_t line = 0;
    Location location;
    int64_t number = 0;
    std::string_view expression;  ///< Evaluated when it is used, since it may name what comes later.
};

/// Every definition of every name, so that a statement can be assembled again at any time.
class SymbolTable {
public:
    /// With `eachLine`, a name means something only on the line that defines it.
    explicit SymbolTable(bool eachLine) : eachLine_(eachLine) {}

    /// In the order of the source. Gives the earlier definition if this one may not follow it.
    const Definition* define(std::string_view name, const Definition& definition);
    /// The last definition before `offset`, or else the first after it. `name` may be `1b` or `1f`.
    [[nodiscard]] const Definition* find(std::string_view name, uint32_t offset, uint32_t line) const;
    [[nodiscard]] const auto& all() const { return definitions_; }
    [[nodiscard]] bool hasVariables() const { return hasVariables_; }

    void markExported(std::string_view name) { exported_.insert(name); }
    [[nodiscard]] bool isExported(std::string_view name) const { return exported_.contains(name); }

    /// An empty `name` ends the alias.
    void aliasRegister(std::string_view alias, std::string name, uint32_t offset, uint32_t line);
    [[nodiscard]] bool hasAliases() const { return !aliases_.empty(); }
    [[nodiscard]] std::string withoutAliases(std::string_view operands, uint32_t offset, uint32_t line) const;

    /// The word that the statement at `offset` loads from a literal pool.
    void placePoolWord(uint32_t offset, Location location) { poolWords_[offset] = location; }
    [[nodiscard]] const Location* poolWord(uint32_t offset) const;

private:
    struct Alias {
        uint32_t offset;
        uint32_t line;
        std::string name;
    };

    bool eachLine_;
    bool hasVariables_ = false;
    std::unordered_map<std::string_view, std::vector<Definition>> definitions_;
    std::unordered_set<std::string_view> exported_;
    std::unordered_map<std::string, std::vector<Alias>> aliases_;
    std::unordered_map<uint32_t, Location> poolWords_;
};

}  // namespace isax
