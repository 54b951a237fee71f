#include "core/codec/isa.h"
#include "core/operands/arm/data_type.h"
#include "core/rules/arm/factories.h"

namespace isax::arm {
namespace {

/// One operand's register must differ from those of some others, perhaps only at one element size.
class DistinctRegisters final : public Rule {
public:
    DistinctRegisters(const Setting& settings, const Layout& layout, const Isa& isa)
        : isa_(isa),
          operand_(operandNamed(layout, settings.at("operand"))),
          onlyWarn_(settings.booleanOr("only_warn")) {
        settings.allowOnly({"kind", "doc", "operand", "from", "type", "element_bits", "only_warn"});
        for (const std::string& name : settings.at("from").words()) {
            if (const Operand* other = layout.findOperand(name)) others_.push_back(other);
        }
        if (others_.empty()) settings.reject("a form with this rule has none of the operands in `from`");
        if (const Setting* type = settings.find("type")) {
            type_ = &operandNamed(layout, *type);
            typeKind_ = dynamic_cast<const DataType*>(&isa.kindOf(*type_));
            if (typeKind_ == nullptr) type->reject("not a data type");
            elementBits_ = settings.at("element_bits").integer();
            circumstance_ = fmt::format(" with {}-bit elements", elementBits_);
        }
    }

    void check(const Instruction& instruction, const Context& /*context*/,
               Findings& findings) const override {
        if (type_ != nullptr && typeKind_->elementBits(instruction, *type_) != elementBits_) return;
        const RegisterRange own = isa_.kindOf(operand_).registers(instruction, operand_);
        for (const Operand* other : others_) {
            if (!own.overlaps(isa_.kindOf(*other).registers(instruction, *other))) continue;
            const std::vector<Field>& fields = instruction.layout->fields;
            const std::string& first = fields[operand_.parts[0]].name;
            const std::string& second = fields[other->parts[0]].name;
            if (onlyWarn_) {
                findings.warn(kMessage, first, second, circumstance_, own.file, own.first);
            } else {
                findings.flag(Status::Unpredictable, other, kMessage, first, second, circumstance_, own.file,
                              own.first);
            }
        }
    }

private:
    static constexpr std::string_view kMessage =
        "{} must differ from {}{}: with {}{} as both, the result is unpredictable";

    const Isa& isa_;
    const Operand& operand_;
    bool onlyWarn_;
    std::vector<const Operand*> others_;
    const Operand* type_ = nullptr;
    const DataType* typeKind_ = nullptr;
    int64_t elementBits_ = 0;
    std::string circumstance_;
};

}  // namespace

std::unique_ptr<Rule> makeDistinctRegisters(const Setting& settings, const Layout& layout, const Isa& isa) {
    return std::make_unique<DistinctRegisters>(settings, layout, isa);
}

}  // namespace isax::arm
