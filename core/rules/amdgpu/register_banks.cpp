#include <algorithm>

#include "core/codec/isa.h"
#include "core/rules/amdgpu/factories.h"

namespace isax::amdgpu {
namespace {

/// Two operands that are read in the same cycle cannot be VGPRs of one bank.
class RegisterBanks final : public Rule {
public:
    RegisterBanks(const Setting& settings, const Operand& first, const Operand& second, const Isa& isa)
        : first_(first),
          second_(second),
          isa_(isa),
          banks_(settings.at("banks").integer()),
          reason_(settings.at("doc").text()) {
        if (banks_ < 2) settings.at("banks").reject("there are at least two banks");
    }

    void check(const Instruction& instruction, const Context& /*context*/,
               Findings& findings) const override {
        const RegisterRange first = isa_.kindOf(first_).registers(instruction, first_);
        const RegisterRange second = isa_.kindOf(second_).registers(instruction, second_);
        if (first.file != 'v' || second.file != 'v' || first.first % banks_ != second.first % banks_) return;
        findings.flag(Status::Unpredictable, &second_, "{}, and v{} and v{} are both {} modulo {}", reason_,
                      first.first, second.first, first.first % banks_, banks_);
    }

private:
    const Operand& first_;
    const Operand& second_;
    const Isa& isa_;
    int64_t banks_;
    std::string reason_;
};

/// The operand of that name, or the one that it is tied to.
const Operand* holderOf(const Layout& layout, const std::string& name) {
    const Operand* operand = layout.findOperand(name);
    return operand == nullptr || operand->tiedTo.empty() ? operand : layout.findOperand(operand->tiedTo);
}

}  // namespace

std::unique_ptr<Rule> makeRegisterBanks(const Setting& settings, const Layout& layout, const Isa& isa) {
    settings.allowOnly({"kind", "doc", "first", "second", "banks", "needs"});
    const Operand* first = holderOf(layout, settings.at("first").text());
    const Operand* second = holderOf(layout, settings.at("second").text());
    const std::vector<std::string> needs = settings.wordsOf("needs");
    const auto present = [&](const std::string& name) { return layout.findOperand(name) != nullptr; };
    if (first == nullptr || second == nullptr || (!needs.empty() && std::ranges::none_of(needs, present)))
        return nullptr;
    return std::make_unique<RegisterBanks>(settings, *first, *second, isa);
}

}  // namespace isax::amdgpu
