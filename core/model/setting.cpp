#include "core/model/setting.h"

#include <fmt/format.h>

#include <algorithm>

namespace isax {
namespace {

void require(const Setting& setting, Setting::Type type, std::string_view what) {
    if (setting.type == type) return;
    setting.reject(fmt::format("{} must be {}", setting.key.empty() ? "this value" : setting.key, what));
}

}  // namespace

const std::string& Setting::text() const {
    require(*this, Type::Text, "text");
    return string;
}

int64_t Setting::integer() const {
    require(*this, Type::Integer, "an integer");
    return number;
}

bool Setting::boolean() const {
    require(*this, Type::Boolean, "true or false");
    return number != 0;
}

std::vector<std::string> Setting::words() const {
    std::vector<std::string> result;
    if (type == Type::List) {
        for (const Setting& child : children) result.push_back(child.text());
        return result;
    }
    const std::string& all = text();
    constexpr std::string_view kSpaces = " \t\r\n";
    for (size_t begin = all.find_first_not_of(kSpaces); begin != std::string::npos;) {
        const size_t end = all.find_first_of(kSpaces, begin);
        result.push_back(all.substr(begin, end - begin));
        begin = all.find_first_not_of(kSpaces, end);
    }
    return result;
}

const Setting* Setting::find(std::string_view name) const {
    require(*this, Type::Table, "a table");
    const auto found = std::ranges::find(children, name, &Setting::key);
    return found == children.end() ? nullptr : &*found;
}

const Setting& Setting::at(std::string_view name) const {
    const Setting* found = find(name);
    if (found == nullptr) reject(fmt::format("{} lacks the key {}", key.empty() ? "this table" : key, name));
    return *found;
}

std::string Setting::textOr(std::string_view name, std::string_view fallback) const {
    const Setting* found = find(name);
    return found != nullptr ? found->text() : std::string(fallback);
}

int64_t Setting::integerOr(std::string_view name, int64_t fallback) const {
    const Setting* found = find(name);
    return found != nullptr ? found->integer() : fallback;
}

bool Setting::booleanOr(std::string_view name, bool fallback) const {
    const Setting* found = find(name);
    return found != nullptr ? found->boolean() : fallback;
}

std::vector<std::string> Setting::wordsOf(std::string_view name) const {
    const Setting* found = find(name);
    return found != nullptr ? found->words() : std::vector<std::string>{};
}

std::span<const Setting> Setting::entriesOf(std::string_view name) const {
    const Setting* found = find(name);
    if (found == nullptr) return {};
    if (found->type != Type::List) require(*found, Type::Table, "a list or a table");
    return found->children;
}

void Setting::allowOnly(std::initializer_list<std::string_view> keys) const {
    require(*this, Type::Table, "a table");
    for (const Setting& child : children) {
        if (std::ranges::contains(keys, child.key)) continue;
        child.reject(fmt::format("unknown key {}; known here: {}", child.key, fmt::join(keys, ", ")));
    }
}

void Setting::reject(const std::string& message) const {
    throw DefinitionError(origin, message);
}

bool Setting::operator==(const Setting& other) const {
    return type == other.type && key == other.key && string == other.string && number == other.number &&
           children == other.children;
}

}  // namespace isax
