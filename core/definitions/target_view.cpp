#include "core/definitions/target_view.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/catalog/target_lists.h"

namespace isax {

TargetView::TargetView(const Architecture& architecture, const Target& target, UsedDefinitions& used)
    : architecture_(architecture), target_(target), used_(used), lineage_{&target} {
    while (!lineage_.back()->base.empty())
        lineage_.push_back(&*std::ranges::find(architecture.targets, lineage_.back()->base, &Target::name));
    // In a user's table, as in any list of theirs, a target's own entries hide those that it inherits.
    const auto isOwn = [&](const Setting& definition) {
        return architecture.firstStrictFile != 0 && definition.origin.file >= architecture.firstStrictFile;
    };
    for (const auto& [section, definitions] : architecture.sections) {
        for (const Setting& definition : definitions) {
            std::vector<Setting>& applying = definitions_[{section, definition.key}];
            std::optional<Setting> here = specialise(definition, section == "table" && !isOwn(definition));
            if (!here) continue;
            applying =
                here->type == Setting::Type::List ? std::move(here->children) : std::vector{std::move(*here)};
            for (Setting& entry : applying) entry.key = definition.key;
        }
    }
}

size_t TargetView::distanceOf(const Setting& on) const {
    const std::vector<Target>& targets = architecture_.targets;
    const auto positions = [&](const std::string& name) {
        const auto named = [&](const Target& target) {
            return target.name == name || target.generation == name;
        };
        const auto first = std::ranges::find_if(targets, named);
        if (first == targets.end())
            on.reject(fmt::format("{} is not a target or generation of {}", name, architecture_.name));
        return std::pair(&*first, &*std::find_if(targets.rbegin(), targets.rend(), named));
    };
    size_t distance = lineage_.size();
    std::vector<std::string> words = on.words();
    const bool excludes = std::erase(words, "not") != 0;
    if (excludes && on.words().front() != "not") on.reject("not must come first, and covers the whole list");
    for (std::string word : words) {
        // "gfx11+true16" holds only in that mode.
        if (const size_t plus = word.find('+'); plus != std::string::npos) {
            if (!hasMode(target_, word.substr(plus + 1))) continue;
            word.resize(plus);
        }
        if (std::ranges::any_of(targets, [&](const Target& target) { return hasMode(target, word); })) {
            if (hasMode(target_, word)) distance = std::min(distance, lineage_.size() - 1);
            continue;
        }
        const size_t dots = word.find("..");
        const Target* first = positions(word.substr(0, dots)).first;
        const Target* last = positions(dots == std::string::npos ? word : word.substr(dots + 2)).second;
        if (last < first) on.reject(fmt::format("the range {} runs backwards", word));
        const auto named =
            std::ranges::find_if(lineage_, [&](const Target* each) { return first <= each && each <= last; });
        distance = std::min<size_t>(distance, named - lineage_.begin());
    }
    if (excludes) return distance == lineage_.size() ? distance - 1 : lineage_.size();
    return distance;
}

std::optional<Setting> TargetView::specialise(const Setting& setting, bool holdsData, bool inside) const {
    if (setting.children.empty()) return setting;
    const Setting* on = setting.isTable() ? setting.find("on") : nullptr;
    if (on != nullptr && distanceOf(*on) == lineage_.size()) return std::nullopt;
    Setting result{.type = setting.type, .key = setting.key, .origin = setting.origin};
    // Among alternatives, those for a target itself hide those for the one that it starts from.
    const auto distanceOfItem = [&](const Setting& item) -> std::optional<size_t> {
        if (lineage_.size() == 1 || (holdsData && inside) || setting.isTable() || !item.isTable() ||
            item.find("on") == nullptr)
            return std::nullopt;
        return distanceOf(item.at("on"));
    };
    size_t nearest = lineage_.size();
    for (const Setting& child : setting.children)
        nearest = std::min(nearest, distanceOfItem(child).value_or(nearest));
    for (const Setting& child : setting.children) {
        if (&child == on || distanceOfItem(child) > nearest) continue;
        if (std::optional<Setting> here = specialise(child, holdsData, true))
            result.children.push_back(std::move(*here));
    }
    return result;
}

const std::vector<Setting>* TargetView::entries(std::string_view section, const std::string& name) {
    const auto found = definitions_.find({std::string(section), name});
    if (found == definitions_.end()) return nullptr;
    used_.insert(found->first);
    return &found->second;
}

const Setting* TargetView::find(std::string_view section, const std::string& name) {
    const std::vector<Setting>* applying = entries(section, name);
    if (applying == nullptr || applying->empty()) return nullptr;
    if (applying->size() > 1) {
        (*applying)[1].reject(fmt::format("the {} {} has two entries for {}", section, name, target_.name));
    }
    return &applying->front();
}

const Setting& TargetView::get(std::string_view section, const std::string& name, const Setting& user) {
    const Setting* found = find(section, name);
    if (found == nullptr) user.reject(fmt::format("there is no {} {} on {}", section, name, target_.name));
    return *found;
}

bool TargetView::defines(std::string_view section, const std::string& name) const {
    return definitions_.contains({std::string(section), name});
}

std::vector<std::string> TargetView::namesIn(std::string_view section) const {
    std::vector<std::string> names;
    for (const Setting& definition : architecture_.section(section)) names.push_back(definition.key);
    return names;
}

const Setting* alternativeOf(const Setting& setting) {
    if (setting.type != Setting::Type::List) return &setting;
    if (setting.children.size() > 1) setting.reject(setting.key + " has two entries for one target");
    return setting.children.empty() ? nullptr : &setting.children.front();
}

}  // namespace isax
