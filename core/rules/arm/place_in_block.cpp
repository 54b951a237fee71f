#include "core/codec/isa.h"
#include "core/rules/arm/factories.h"

namespace isax::arm {
namespace {

/// A 16-bit encoding that sets the flags: in an IT block the same bits are another form, which does not.
class SetsFlagsOutside final : public Rule {
public:
    void check(const Instruction& instruction, const Context& context, Findings& findings) const override {
        if (context.block.kind != Block::Kind::It) return;
        findings.flag(Status::Invalid, nullptr, "in an IT block, {} needs a condition and a 32-bit encoding",
                      instruction.form->name);
    }
};

/// A branch ends its IT block. With an operand, the form is a branch only where that is pc.
class LastInBlock final : public Rule {
public:
    LastInBlock(const Isa& isa, const Operand* operand) : isa_(isa), operand_(operand) {}

    void check(const Instruction& instruction, const Context& context, Findings& findings) const override {
        constexpr unsigned kPc = 15;
        if (context.block.kind != Block::Kind::It || context.block.remaining <= 1) return;
        if (operand_ != nullptr && isa_.kindOf(*operand_).registers(instruction, *operand_).first != kPc)
            return;
        findings.flag(Status::Unpredictable, operand_, "{} changes pc, so it must be last in its IT block",
                      instruction.form->name);
    }

private:
    const Isa& isa_;
    const Operand* operand_;
};

}  // namespace

std::unique_ptr<Rule> makeSetsFlagsOutside(const Setting& settings, const Layout& /*layout*/,
                                           const Isa& /*isa*/) {
    settings.allowOnly({"kind", "doc"});
    return std::make_unique<SetsFlagsOutside>();
}

std::unique_ptr<Rule> makeLastInBlock(const Setting& settings, const Layout& layout, const Isa& isa) {
    settings.allowOnly({"kind", "doc", "operand"});
    const Setting* name = settings.find("operand");
    return std::make_unique<LastInBlock>(isa, name != nullptr ? &operandNamed(layout, *name) : nullptr);
}

}  // namespace isax::arm
