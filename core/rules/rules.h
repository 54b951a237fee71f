#pragma once

#include <memory>
#include <span>

#include "core/codec/rule.h"

namespace isax {

/// The rules that definitions may name. Each folder's rules.cpp lists its own.
std::span<const RuleEntry> amdgpuRules();
std::span<const RuleEntry> armRules();

/// Binds the rule that `settings` names; null if the layout gives it nothing to check. Throws
/// DefinitionError.
std::unique_ptr<Rule> makeRule(const Setting& settings, const Layout& layout, const Isa& isa);

}  // namespace isax
