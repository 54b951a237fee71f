#include "core/rules/rules.h"

namespace isax {

std::span<const RuleEntry> armRules() {
    return {};
}

}  // namespace isax
