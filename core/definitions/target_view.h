#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/definitions/definitions.h"

namespace isax {

/// The (section, name) of each definition that some target has used.
using UsedDefinitions = std::set<std::pair<std::string, std::string>>;

/// An architecture's definitions as one target sees them, with every `on` applied.
class TargetView {
public:
    TargetView(const Architecture& architecture, const Target& target, UsedDefinitions& used);

    [[nodiscard]] const Target& target() const { return target_; }

    /// Nothing if `setting` is for other targets. The lists `inside` one that `holdsData` are no
    /// alternatives.
    [[nodiscard]] std::optional<Setting> specialise(const Setting& setting, bool holdsData = false,
                                                    bool inside = false) const;

    /// Every entry of a definition that applies. Null if there is no such definition on any target.
    const std::vector<Setting>* entries(std::string_view section, const std::string& name);
    /// The one entry that applies, or null.
    const Setting* find(std::string_view section, const std::string& name);
    /// The same, where `user` needs it.
    const Setting& get(std::string_view section, const std::string& name, const Setting& user);

    [[nodiscard]] bool defines(std::string_view section, const std::string& name) const;
    [[nodiscard]] std::vector<std::string> namesIn(std::string_view section) const;

private:
    /// 0 if `on` names this target, 1 if the one that it starts from, and so on; otherwise `lineage_.size()`.
    [[nodiscard]] size_t distanceOf(const Setting& on) const;

    const Architecture& architecture_;
    const Target& target_;
    UsedDefinitions& used_;
    std::vector<const Target*> lineage_;  ///< This target, then those that it starts from.
    std::map<std::pair<std::string, std::string>, std::vector<Setting>> definitions_;
};

/// The setting itself, or the only item left of a list of alternatives; null if none is left.
const Setting* alternativeOf(const Setting& setting);

}  // namespace isax
