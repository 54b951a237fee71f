#pragma once

#include <tsl/robin_map.h>

#include <bit>
#include <cstring>
#include <numeric>
#include <span>
#include <string_view>
#include <vector>

#include "core/codec/isa.h"

namespace isax {

/// Reads a name in three loads at most: a lookup is on every line's path.
struct NameHash {
    size_t operator()(std::string_view name) const {
        uint64_t hash = name.size();
        const auto mix = [&](uint64_t chars) { hash = std::rotr((hash ^ chars) * 0x9e3779b97f4a7c15, 32); };
        if (name.size() < sizeof(uint64_t)) {
            uint64_t chars = 0;
            for (const char c : name) chars = chars << 8 | static_cast<uint8_t>(c);
            mix(chars);
            return hash;
        }
        for (const size_t at : {size_t{0}, (name.size() - 8) / 2, name.size() - 8}) {
            uint64_t chars = 0;
            std::memcpy(&chars, &name[at], sizeof chars);
            mix(chars);
        }
        return hash;
    }
};

/// Forms by name, each name's in the order that they were added.
class FormIndex {
public:
    using Entry = std::pair<std::string_view, const Form*>;

    void build(const std::vector<Entry>& entries) {
        groups_.reserve(entries.size() * 3 / 4);
        std::vector<uint32_t> groupOf;
        groupOf.reserve(entries.size());
        for (const Entry& entry : entries)
            groupOf.push_back(
                groups_.try_emplace(entry.first, static_cast<uint32_t>(groups_.size())).first->second);
        starts_.resize(groups_.size() + 1);
        for (const uint32_t group : groupOf) ++starts_[group];
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        forms_.resize(entries.size());
        for (size_t index = entries.size(); index-- > 0;)
            forms_[--starts_[groupOf[index]]] = entries[index].second;
    }

    [[nodiscard]] std::span<const Form* const> find(std::string_view name) const {
        const auto found = groups_.find(name);
        if (found == groups_.end()) return {};
        return {forms_.data() + starts_[found->second], forms_.data() + starts_[found->second + 1]};
    }

private:
    tsl::robin_map<std::string_view, uint32_t, NameHash> groups_;
    std::vector<uint32_t> starts_;  ///< Of each group in `forms_`.
    std::vector<const Form*> forms_;
};

}  // namespace isax
