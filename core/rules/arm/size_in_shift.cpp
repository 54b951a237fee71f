#include <bit>

#include "core/rules/arm/factories.h"

namespace isax::arm {
namespace {

/// The highest set bit of a shift's field gives the element size, which has no bits of its own.
class SizeInShift final : public Rule {
public:
    SizeInShift(const Operand& type, const Operand& shift) : type_(type), shift_(shift) {}

    void check(const Instruction& /*instruction*/, const Context& /*context*/,
               Findings& /*findings*/) const override {}

    void derive(Instruction& instruction) const override {
        instruction.put(type_, 0, static_cast<uint32_t>(std::bit_width(instruction.get(shift_) / 16)));
    }

private:
    const Operand& type_;
    const Operand& shift_;
};

}  // namespace

std::unique_ptr<Rule> makeSizeInShift(const Setting& settings, const Layout& layout, const Isa& /*isa*/) {
    settings.allowOnly({"kind", "doc", "type", "shift"});
    return std::make_unique<SizeInShift>(operandNamed(layout, settings.at("type")),
                                         operandNamed(layout, settings.at("shift")));
}

}  // namespace isax::arm
