#pragma once

#include <memory>
#include <string_view>

#include "core/codec/findings.h"
#include "core/model/context.h"
#include "core/model/instruction.h"
#include "core/model/setting.h"

namespace isax {

class Isa;

/// A constraint across operands, bound to one layout. The assembler and the decoder run the same check.
class Rule {
public:
    virtual ~Rule() = default;

    virtual void check(const Instruction& instruction, const Context& context, Findings& findings) const = 0;

    /// Before a decoded instruction is printed: fills in the fields that have no bits, such as how many
    /// registers an image's data takes.
    virtual void derive(Instruction& /*instruction*/) const {}
};

/// Binds a rule to a layout; null if there is nothing to check in it. The Isa's kinds are ready, and both it
/// and the layout outlive the rule. The settings always allow `kind` and `doc`.
using RuleFactory = std::unique_ptr<Rule> (*)(const Setting& settings, const Layout& layout, const Isa& isa);

struct RuleEntry {
    std::string_view name;
    RuleFactory make;
};

}  // namespace isax
