#pragma once

#include <memory>

#include "core/codec/rule.h"

/// One RuleFactory for each kind of rule.
namespace isax::amdgpu {

std::unique_ptr<Rule> makeConstantBus(const Setting& settings, const Layout& layout, const Isa& isa);
std::unique_ptr<Rule> makeEvenRegister(const Setting& settings, const Layout& layout, const Isa& isa);
std::unique_ptr<Rule> makeSameOrApart(const Setting& settings, const Layout& layout, const Isa& isa);
std::unique_ptr<Rule> makeSelectedCount(const Setting& settings, const Layout& layout, const Isa& isa);
std::unique_ptr<Rule> makeRegisterBanks(const Setting& settings, const Layout& layout, const Isa& isa);
std::unique_ptr<Rule> makeRestriction(const Setting& settings, const Layout& layout, const Isa& isa);
std::unique_ptr<Rule> makeBufferAddress(const Setting& settings, const Layout& layout, const Isa& isa);
std::unique_ptr<Rule> makeBufferData(const Setting& settings, const Layout& layout, const Isa& isa);
std::unique_ptr<Rule> makeSegmentAddress(const Setting& settings, const Layout& layout, const Isa& isa);
std::unique_ptr<Rule> makeImageAddress(const Setting& settings, const Layout& layout, const Isa& isa);
std::unique_ptr<Rule> makeImageData(const Setting& settings, const Layout& layout, const Isa& isa);

}  // namespace isax::amdgpu
