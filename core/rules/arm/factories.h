#pragma once

#include <memory>

#include "core/codec/rule.h"

namespace isax::arm {

// Each is a RuleFactory, defined in the file of its rule.
std::unique_ptr<Rule> makeDistinctRegisters(const Setting& settings, const Layout& layout, const Isa& isa);
std::unique_ptr<Rule> makeLastInBlock(const Setting& settings, const Layout& layout, const Isa& isa);
std::unique_ptr<Rule> makeSetsFlagsOutside(const Setting& settings, const Layout& layout, const Isa& isa);
std::unique_ptr<Rule> makeOutsideBlock(const Setting& settings, const Layout& layout, const Isa& isa);
std::unique_ptr<Rule> makeSizeInShift(const Setting& settings, const Layout& layout, const Isa& isa);

/// The operand that a rule's setting names. Throws DefinitionError if the layout lacks it.
const Operand& operandNamed(const Layout& layout, const Setting& name);

}  // namespace isax::arm
