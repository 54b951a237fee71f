#include "core/rules/arm/factories.h"

namespace isax::arm {
namespace {

/// With one value of an operand, the instruction may not stand in a block.
class OutsideBlock final : public Rule {
public:
    OutsideBlock(const Setting& settings, const Layout& layout)
        : operand_(operandNamed(layout, settings.at("operand"))),
          value_(settings.at("value").integer()),
          reason_(settings.at("doc").text()) {}

    void check(const Instruction& instruction, const Context& context, Findings& findings) const override {
        if (context.block.open() && instruction.get(operand_) == value_) {
            findings.flag(Status::Unpredictable, &operand_, "{}", reason_);
        }
    }

private:
    const Operand& operand_;
    int64_t value_;
    std::string reason_;
};

}  // namespace

std::unique_ptr<Rule> makeOutsideBlock(const Setting& settings, const Layout& layout, const Isa& /*isa*/) {
    settings.allowOnly({"kind", "doc", "operand", "value"});
    return std::make_unique<OutsideBlock>(settings, layout);
}

}  // namespace isax::arm
