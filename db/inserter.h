#pragma once

#include <concepts>
#include <optional>
#include <string>

#include "db/sqlite.h"

namespace isax::db {

/// Empty text, to be stored as NULL.
inline std::optional<std::string> orNull(std::string text) {
    return text.empty() ? std::nullopt : std::optional(std::move(text));
}

/// Adds whole rows to one table, with one prepared statement.
class Inserter {
public:
    Inserter(SQLite::Database& database, std::string table) : database_(database), table_(std::move(table)) {}

    template <typename... Values>
    void add(const Values&... values) {
        if (!statement_) {
            std::string marks = "?";
            for (size_t count = 1; count < sizeof...(values); ++count) marks += ", ?";
            statement_.emplace(database_, "INSERT INTO " + table_ + " VALUES (" + marks + ")");
        }
        int column = 0;
        (bind(*statement_, ++column, values), ...);
        statement_->exec();
        statement_->reset();
    }

private:
    template <typename Value>
    static void bind(SQLite::Statement& statement, int column, const Value& value) {
        if constexpr (std::integral<Value>) {
            statement.bind(column, static_cast<int64_t>(value));
        } else if constexpr (std::same_as<Value, std::optional<std::string>>) {
            value ? statement.bind(column, *value) : statement.bind(column);
        } else {
            statement.bind(column, std::string(value));
        }
    }

    SQLite::Database& database_;
    std::string table_;
    std::optional<SQLite::Statement> statement_;
};

}  // namespace isax::db
