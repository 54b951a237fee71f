#include "core/catalog/target_lists.h"

#include <algorithm>

namespace isax {

bool isEveryday(std::span<const Target> targets, const Target& target) {
    if (!target.base.empty()) return target.shownByDefault;
    return std::ranges::any_of(targets.subspan(&target - targets.data()), [&](const Target& later) {
        return later.shownByDefault && later.base.empty() &&
               later.dialect.architecture == target.dialect.architecture;
    });
}

std::vector<const Target*> chipsOf(std::span<const Target> targets) {
    std::vector<const Target*> chips;
    for (const Target& target : targets) {
        if (target.chip.empty()) chips.push_back(&target);
    }
    std::ranges::stable_sort(chips, {}, [&](const Target* chip) {
        return std::tuple(std::ranges::find(targets, chip->group, &Target::group), chip->name.size(),
                          chip->name);
    });
    return chips;
}

const Target& rootOf(std::span<const Target> targets, const Target& target) {
    const Target* root = &target;
    while (!root->base.empty()) root = &*std::ranges::find(targets, root->base, &Target::name);
    return *root;
}

bool sameChip(const Target& one, const Target& other) {
    return (one.chip.empty() ? one.name : one.chip) == (other.chip.empty() ? other.name : other.chip);
}

bool hasMode(const Target& target, std::string_view mode) {
    return std::ranges::contains(target.modes, mode);
}

std::vector<const Target*> modesOf(std::span<const Target> targets, const Target& target) {
    std::vector<const Target*> found;
    for (const Target& each : targets) {
        if (sameChip(each, target)) found.push_back(&each);
    }
    return found;
}

const Target& inModes(std::span<const Target> targets, const Target& target,
                      std::span<const std::string> modes) {
    return *std::ranges::max(modesOf(targets, target), {}, [&](const Target* each) {
        const auto has = [&](const std::string& mode) { return hasMode(*each, mode); };
        return std::pair(std::ranges::count_if(modes, has), std::ranges::count_if(target.modes, has));
    });
}

std::vector<std::string> modesBeyond(const Target& target, const Target& other) {
    std::vector<std::string> modes = target.modes;
    std::erase_if(modes, [&](const std::string& mode) { return hasMode(other, mode); });
    return modes;
}

}  // namespace isax
