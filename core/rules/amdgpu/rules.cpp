#include "core/rules/rules.h"

namespace isax {

std::span<const RuleEntry> amdgpuRules() {
    return {};
}

}  // namespace isax
