#include "core/rules/rules.h"

namespace isax {

std::unique_ptr<Rule> makeRule(const Setting& settings, const Layout& layout, const Isa& isa) {
    const Setting& kind = settings.at("kind");
    for (const auto family : {amdgpuRules(), armRules()}) {
        for (const RuleEntry& entry : family) {
            if (entry.name == kind.text()) return entry.make(settings, layout, isa);
        }
    }
    kind.reject("unknown rule kind " + kind.text());
}

}  // namespace isax
