#include <algorithm>

#include "core/codec/isa.h"
#include "core/operands/amdgpu/register.h"
#include "core/rules/amdgpu/factories.h"

namespace isax::amdgpu {
namespace {

/// Some operands must have one of a few values, or must not. A register's value is its operand code.
class Restriction final : public Rule {
public:
    Restriction(const Setting& settings, const Layout& layout, const Isa& isa)
        : forbids_(settings.find("never") != nullptr), reason_(settings.at("doc").text()) {
        for (const Setting& value : settings.at(forbids_ ? "never" : "only").children) {
            values_.push_back(static_cast<uint32_t>(value.integer()));
        }
        if (const Setting* field = settings.find("field")) {
            const auto found = std::ranges::find(layout.fields, field->text(), &Field::name);
            if (found != layout.fields.end()) field_ = static_cast<FieldIndex>(found - layout.fields.begin());
        }
        for (const std::string& name : settings.wordsOf("operands")) {
            const Operand* operand = layout.findOperand(name);
            if (operand == nullptr) continue;
            const auto* kind = dynamic_cast<const RegisterKind*>(&isa.kindOf(*operand));
            const auto reachable = [kind](uint32_t code) {
                return (kind->file().groupOf(code) & kind->groups()) != 0;
            };
            if (kind != nullptr && forbids_ && std::ranges::none_of(values_, reachable)) continue;
            subjects_.push_back({operand, kind});
        }
    }

    [[nodiscard]] bool canBeBroken() const { return !subjects_.empty() || field_ != kNoField; }

    void check(const Instruction& instruction, const Context& /*context*/,
               Findings& findings) const override {
        for (const auto& [operand, kind] : subjects_) {
            const uint32_t value =
                kind != nullptr ? kind->code(instruction, *operand) : instruction.get(*operand);
            checkValue(value, operand, findings);
        }
        if (field_ != kNoField) checkValue(instruction.values[field_], nullptr, findings);
    }

private:
    struct Subject {
        const Operand* operand;
        const RegisterKind* kind;
    };

    void checkValue(uint32_t value, const Operand* operand, Findings& findings) const {
        const bool listed = std::ranges::contains(values_, value);
        if (listed == forbids_) findings.flag(Status::Unpredictable, operand, "{}", reason_);
    }

    bool forbids_;
    FieldIndex field_ = kNoField;
    std::string reason_;
    std::vector<uint32_t> values_;
    std::vector<Subject> subjects_;
};

}  // namespace

std::unique_ptr<Rule> makeRestriction(const Setting& settings, const Layout& layout, const Isa& isa) {
    settings.allowOnly({"kind", "doc", "operands", "field", "only", "never"});
    auto rule = std::make_unique<Restriction>(settings, layout, isa);
    return rule->canBeBroken() ? std::move(rule) : nullptr;
}

}  // namespace isax::amdgpu
