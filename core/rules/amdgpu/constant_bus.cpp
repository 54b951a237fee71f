#include <algorithm>
#include <array>

#include "core/codec/isa.h"
#include "core/operands/amdgpu/register.h"
#include "core/rules/amdgpu/factories.h"

namespace isax::amdgpu {
namespace {

constexpr Register kLiteral{kLiteralCode, 1};
constexpr size_t kMaxReads = 8;

/// A vector instruction reads scalar registers and its literal over one narrow bus. A value that it reads
/// twice counts once, and inline constants are free.
class ConstantBus final : public Rule {
public:
    ConstantBus(const Setting& settings, const Layout& layout, const Isa& isa)
        : limit_(static_cast<size_t>(settings.at("limit").integer())) {
        const RegisterFile* file = nullptr;
        for (const Operand& operand : layout.operands) {
            if (isa.classOf(operand).textOr("kind") == "literal") addFixed(kLiteral, "the literal");
            const auto* kind = dynamic_cast<const RegisterKind*>(&isa.kindOf(operand));
            if (kind == nullptr) continue;
            file = &kind->file();
            if (operand.access == Access::Write || (kind->groups() & Sgpr) == 0) continue;
            if (operand.has(0)) {
                sources_.push_back({&operand, kind, file->find(isa.classOf(operand).textOr("off_the_bus"))});
            } else if (const auto range = file->find(operand.implicitRegister)) {
                addFixed(*range, operand.implicitRegister);
            }
        }
        for (const std::string& name : settings.wordsOf("implicit")) {
            // As in LLVM, a pair counts whole even if wave32 reads only its low half, unless an operand names
            // that.
            const auto reads = [&](const std::string& read) {
                return std::ranges::contains(layout.implicitReads, read);
            };
            const bool named =
                std::ranges::contains(layout.operands, name + "_lo", &Operand::implicitRegister);
            if (file == nullptr || !(reads(name) || (reads(name + "_lo") && !named))) continue;
            if (const auto range = file->find(name)) addFixed(*range, name);
        }
        if (mostReads() > kMaxReads) settings.reject("too many operands read the constant bus");
    }

    [[nodiscard]] bool canBeBroken() const { return mostReads() > limit_; }

    void check(const Instruction& instruction, const Context& /*context*/,
               Findings& findings) const override {
        std::array<Read, kMaxReads> reads = fixed_;
        size_t count = fixedCount_;
        for (const Source& source : sources_) {
            const unsigned code = source.kind->code(instruction, *source.operand);
            const uint8_t group = source.kind->file().groupOf(code);
            if (code != kLiteralCode && (group & (Sgpr | State)) == 0) continue;
            if (source.kind->file().isNull(code)) continue;
            const Register range{static_cast<uint16_t>(code),
                                 group == State ? uint16_t{1} : source.kind->dwords()};
            const auto seen = std::span(reads).first(count);
            if (range == source.free || std::ranges::contains(seen, range, &Read::range)) continue;
            if (count > 1 && count >= limit_) {
                return findings.flag(Status::Unpredictable, source.operand,
                                     "the constant bus carries only {} SGPRs or literals for an instruction, "
                                     "and {}, {} and {} all need it",
                                     limit_, seen.front().name, seen.back().name, source.operand->name);
            }
            if (count > 0 && count >= limit_) {
                return findings.flag(
                    Status::Unpredictable, source.operand,
                    "the constant bus carries only {} SGPR or literal for an instruction, and "
                    "both {} and {} need it",
                    limit_, seen.back().name, source.operand->name);
            }
            reads[count++] = {range, source.operand->name};
        }
    }

private:
    struct Read {
        Register range;
        std::string_view name;
    };
    struct Source {
        const Operand* operand;
        const RegisterKind* kind;
        std::optional<Register> free;  ///< Reaches this operand by another path.
    };

    [[nodiscard]] size_t mostReads() const { return fixedCount_ + sources_.size(); }

    void addFixed(Register range, std::string name) {
        const auto seen = std::span(fixed_).first(fixedCount_);
        if (fixedCount_ == kMaxReads || std::ranges::contains(seen, range, &Read::range)) return;
        fixedNames_[fixedCount_] = std::move(name);
        fixed_[fixedCount_] = {range, fixedNames_[fixedCount_]};
        ++fixedCount_;
    }

    size_t limit_;
    std::vector<Source> sources_;
    std::array<Read, kMaxReads> fixed_{};
    std::array<std::string, kMaxReads> fixedNames_;
    size_t fixedCount_ = 0;
};

}  // namespace

std::unique_ptr<Rule> makeConstantBus(const Setting& settings, const Layout& layout, const Isa& isa) {
    settings.allowOnly({"kind", "doc", "limit", "implicit"});
    auto rule = std::make_unique<ConstantBus>(settings, layout, isa);
    return rule->canBeBroken() ? std::move(rule) : nullptr;
}

}  // namespace isax::amdgpu
