// The rules that say where an operand's registers may lie.

#include "core/codec/isa.h"
#include "core/rules/amdgpu/factories.h"

namespace isax::amdgpu {
namespace {

/// Breaks where `allowed` refuses the registers of the operand, seen beside those of the destination.
class Placement final : public Rule {
public:
    using Test = bool (*)(RegisterRange own, RegisterRange destination);

    Placement(const Setting& settings, const Operand& operand, const Layout& layout, const Isa& isa,
              Test allowed)
        : operand_(operand),
          destination_(layout.findOperand("vdst")),
          isa_(isa),
          allowed_(allowed),
          reason_(settings.at("doc").text()) {}

    void check(const Instruction& instruction, const Context& /*context*/,
               Findings& findings) const override {
        const auto registersOf = [&](const Operand* operand) {
            return operand != nullptr ? isa_.kindOf(*operand).registers(instruction, *operand)
                                      : RegisterRange{};
        };
        if (!allowed_(registersOf(&operand_), registersOf(destination_))) {
            findings.flag(Status::Unpredictable, &operand_, "{}", reason_);
        }
    }

private:
    const Operand& operand_;
    const Operand* destination_;
    const Isa& isa_;
    Test allowed_;
    std::string reason_;
};

std::unique_ptr<Rule> bind(const Setting& settings, const Layout& layout, const Isa& isa,
                           Placement::Test allowed) {
    settings.allowOnly({"kind", "doc", "operand"});
    const Operand* operand = layout.findOperand(settings.at("operand").text());
    if (operand == nullptr) return nullptr;
    return std::make_unique<Placement>(settings, *operand, layout, isa, allowed);
}

}  // namespace

std::unique_ptr<Rule> makeEvenRegister(const Setting& settings, const Layout& layout, const Isa& isa) {
    return bind(settings, layout, isa, [](RegisterRange own, RegisterRange) { return own.first % 2 == 0; });
}

std::unique_ptr<Rule> makeSameOrApart(const Setting& settings, const Layout& layout, const Isa& isa) {
    return bind(settings, layout, isa, [](RegisterRange own, RegisterRange destination) {
        return own == destination || !own.overlaps(destination);
    });
}

}  // namespace isax::amdgpu
