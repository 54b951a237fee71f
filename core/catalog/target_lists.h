#pragma once

#include <span>
#include <vector>

#include "core/model/target.h"

namespace isax {

// In each of these, `targets` is the catalog's list, and `target` is one of them.

/// Whether a target is one of those up to its architecture's last default, or a user's own default. The
/// others are offered in a menu, and cost nothing until they are chosen.
bool isEveryday(std::span<const Target> targets, const Target& target);

/// The targets in their default modes, in the order of menus: by group, and then by number.
std::vector<const Target*> chipsOf(std::span<const Target> targets);

/// The target that it starts from, directly or not, which is as old as it is.
const Target& rootOf(std::span<const Target> targets, const Target& target);

bool sameChip(const Target& one, const Target& other);
bool hasMode(const Target& target, std::string_view mode);

/// The same chip in each setting of its modes, the default first.
std::vector<const Target*> modesOf(std::span<const Target> targets, const Target& target);

/// The same chip in as many of `modes` as it has. Its other modes stay as they are.
const Target& inModes(std::span<const Target> targets, const Target& target,
                      std::span<const std::string> modes);

/// The modes of `target` that `other` is not in.
std::vector<std::string> modesBeyond(const Target& target, const Target& other);

}  // namespace isax
