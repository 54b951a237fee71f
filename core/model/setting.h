#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace isax {

/// Where a definition was written. `file` indexes the list of definition files.
struct Origin {
    uint32_t file = 0;
    uint32_t line = 0;
};

/// A mistake in the definitions. The loader turns it into a message with file and line.
class DefinitionError : public std::runtime_error {
public:
    DefinitionError(Origin origin, const std::string& message)
        : std::runtime_error(message), origin_(origin) {}
    [[nodiscard]] Origin origin() const { return origin_; }

private:
    Origin origin_;
};

/// A TOML value in the order it was written. Every accessor throws DefinitionError on the wrong type.
struct Setting {
    enum class Type : uint8_t { Table, List, Text, Integer, Boolean };

    Type type = Type::Table;
    std::string key;  ///< Empty in a list.
    std::string string;
    int64_t number = 0;
    std::vector<Setting> children;
    Origin origin;

    [[nodiscard]] bool isTable() const { return type == Type::Table; }
    [[nodiscard]] bool isText() const { return type == Type::Text; }

    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] int64_t integer() const;
    [[nodiscard]] bool boolean() const;
    /// A list of texts, or one text split at spaces.
    [[nodiscard]] std::vector<std::string> words() const;

    [[nodiscard]] const Setting* find(std::string_view name) const;
    [[nodiscard]] const Setting& at(std::string_view name) const;

    [[nodiscard]] std::string textOr(std::string_view name, std::string_view fallback = {}) const;
    [[nodiscard]] int64_t integerOr(std::string_view name, int64_t fallback) const;
    [[nodiscard]] bool booleanOr(std::string_view name, bool fallback = false) const;
    /// Empty where the key is absent.
    [[nodiscard]] std::vector<std::string> wordsOf(std::string_view name) const;
    /// The entries of a list or table; empty where the key is absent.
    [[nodiscard]] std::span<const Setting> entriesOf(std::string_view name) const;

    /// Refuses any other key, so that a misspelt one is never ignored.
    void allowOnly(std::initializer_list<std::string_view> keys) const;
    [[noreturn]] void reject(const std::string& message) const;

    /// Whatever their origins.
    bool operator==(const Setting& other) const;
};

}  // namespace isax
