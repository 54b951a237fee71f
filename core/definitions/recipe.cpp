#include "core/definitions/recipe.h"

#include <algorithm>

#include "core/definitions/syntax_template.h"
#include "core/definitions/target_view.h"

namespace isax {
namespace {

using Keys = std::initializer_list<std::string_view>;

const Keys kSingleKeys{"signature",    "name", "syntax", "variant", "suffix",
                       "print_suffix", "only", "alias",  "rank",    "note"};
const Keys kListKeys{"also",    "modifiers", "takes",   "reads",    "writes",
                     "ignores", "rules",     "without", "overrides"};
const Keys kTableKeys{"tied", "pin", "rest"};

bool among(Keys keys, std::string_view key) {
    return std::ranges::contains(keys, key);
}

/// The child named as `like` is, created empty if it is missing.
Setting& childLike(Setting& table, const Setting& like, Setting::Type type = Setting::Type::Table) {
    const auto found = std::ranges::find(table.children, like.key, &Setting::key);
    if (found != table.children.end()) return *found;
    return table.children.emplace_back(Setting{.type = type, .key = like.key, .origin = like.origin});
}

void replaceByName(Setting& table, const Setting& entries) {
    if (!entries.isTable()) entries.reject(entries.key + " must be a table");
    for (const Setting& entry : entries.children) childLike(table, entry) = entry;
}

void appendItems(Setting& list, const Setting& items) {
    if (items.type == Setting::Type::List) {
        list.children.insert(list.children.end(), items.children.begin(), items.children.end());
        return;
    }
    for (std::string& word : items.words()) {
        list.children.push_back(
            {.type = Setting::Type::Text, .string = std::move(word), .origin = items.origin});
    }
}

}  // namespace

void refineOperand(Setting& properties, const Setting& refinement) {
    const Setting* applying = alternativeOf(refinement);
    if (applying == nullptr) return;
    if (applying->isText()) {
        Setting operandClass = *applying;
        operandClass.key = "class";
        childLike(properties, operandClass) = operandClass;
        return;
    }
    applying->allowOnly({"class", "as", "role", "access", "doc", "field", "bits", "parts", "optional_parts",
                         "allow", "copy", "default", "required", "key", "always", "needs", "implicit",
                         "commutes_at"});
    replaceByName(properties, *applying);
}

void Recipe::add(const Setting& layer, Keys ownKeys) {
    if (const Setting* syntax = layer.find("syntax")) {
        Setting& operands = childLike(settings_, {.key = "operands", .origin = syntax->origin});
        for (const SyntaxTemplate::Slot& slot : parseSyntax(*syntax).slots) {
            if (slot.operandClass.empty()) continue;
            const Setting named{.type = Setting::Type::Text,
                                .key = slot.name,
                                .string = slot.operandClass,
                                .origin = syntax->origin};
            refineOperand(childLike(operands, named), named);
        }
    }
    for (const Setting& entry : layer.children) {
        if (!among(ownKeys, entry.key)) addKey(entry);
    }
    settings_.origin = layer.origin;
}

void Recipe::addKey(const Setting& entry) {
    if (among(kSingleKeys, entry.key)) {
        childLike(settings_, entry) = entry;
    } else if (among(kListKeys, entry.key)) {
        appendItems(childLike(settings_, entry, Setting::Type::List), entry);
    } else if (among(kTableKeys, entry.key)) {
        if (const Setting* applying = alternativeOf(entry))
            replaceByName(childLike(settings_, entry), *applying);
    } else if (entry.key == "operands" && entry.isTable()) {
        Setting& operands = childLike(settings_, entry);
        for (const Setting& operand : entry.children) refineOperand(childLike(operands, operand), operand);
    } else {
        entry.reject("unknown key " + entry.key);
    }
}

void Recipe::addFormat(const Setting& format) {
    add(format, {"title", "bits", "fields", "halves", "doc"});
    for (const std::string_view key : {"title", "bits", "halves"}) {
        if (const Setting* entry = format.find(key)) childLike(settings_, *entry) = *entry;
    }
    if (const Setting* fields = format.find("fields")) replaceByName(childLike(settings_, *fields), *fields);
}

void Recipe::appendFormat(const Setting& format) {
    if (const Setting* replacing = format.find("operands")) {
        std::erase_if(childLike(settings_, *replacing).children,
                      [&](const Setting& operand) { return replacing->find(operand.key) != nullptr; });
    }
    addFormat(format);
}

bool Recipe::lists(std::string_view key, std::string_view word) const {
    const std::vector<std::string> all = words(key);
    return std::ranges::contains(all, word);
}

}  // namespace isax
