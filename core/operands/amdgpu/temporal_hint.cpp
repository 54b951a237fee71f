#include <algorithm>

#include "core/codec/isa.h"
#include "core/operands/amdgpu/factories.h"
#include "core/operands/kinds.h"

namespace isax::amdgpu {
namespace {

/// The hint with two names, and the scope at which it has the second.
constexpr uint32_t kBypass = 3;
constexpr uint32_t kSystemScope = 3;

/// A list of names, one of which depends on the instruction's `scope`.
class TemporalHint final : public OperandKind {
public:
    TemporalHint(const Setting& settings, SharedTables& tables) : bypass_(settings.at("bypass").text()) {
        Setting names = settings;
        std::erase_if(names.children, [](const Setting& entry) { return entry.key != "values"; });
        names.children.push_back({.type = Setting::Type::Text, .key = "kind", .string = "enum"});
        names_ = makeKind(names, tables);
        foldedBypass_ = fold(bypass_);
    }

    bool parse(Parser& parser, const Operand& operand) const override {
        const bool bypass = parser.takeWord(foldedBypass_);
        if (!(bypass ? parser.set(operand, kBypass) : names_->parse(parser, operand))) return false;
        if (parser.instruction().get(operand) != kBypass || parser.portable()) return true;
        const TextSpan span = parser.operandSpan();
        const std::optional<uint32_t> scope = scopeOnLine(parser);
        if (!scope) return false;
        if (bypass == (*scope == kSystemScope)) return true;
        if (bypass) return parser.fail(span, "{} needs scope:SCOPE_SYS", bypass_);
        return parser.fail(span, "with scope:SCOPE_SYS, the bits of {} mean {}", parser.written(span),
                           bypass_);
    }

    void print(Printer& printer, const Operand& operand) const override {
        if (printer.get(operand) == kBypass) {
            const Operand* scope = printer.instruction().layout->findOperand("scope");
            if (scope != nullptr && printer.get(*scope) == kSystemScope) return printer.text().put(bypass_);
        }
        names_->print(printer, operand);
    }

    [[nodiscard]] std::string accepts(const Layout& layout, const Operand& operand) const override {
        return bypass_ + ", " + names_->accepts(layout, operand);
    }

    [[nodiscard]] std::vector<std::string> vocabulary() const override {
        std::vector<std::string> words = names_->vocabulary();
        words.push_back(bypass_);
        return words;
    }

    [[nodiscard]] bool admits(uint32_t value) const override { return names_->admits(value); }

private:
    /// Modifiers come in any order, so the scope may still lie ahead. Nothing if it is malformed.
    static std::optional<uint32_t> scopeOnLine(Parser& parser) {
        const Operand* scope = parser.instruction().layout->findOperand("scope");
        if (scope == nullptr) return 0;
        const uint32_t here = parser.position();
        while (!parser.isSet(*scope) && !parser.atEnd()) {
            const std::string_view word = parser.takeWord();
            if (word.empty()) parser.skip(1);
            if (word == "scope" && parser.take(':') && !parser.isa().kindOf(*scope).parse(parser, *scope))
                return std::nullopt;
        }
        parser.moveTo(here);
        return parser.instruction().get(*scope);
    }

    std::string bypass_;
    std::string foldedBypass_;
    std::unique_ptr<OperandKind> names_;
};

}  // namespace

std::unique_ptr<OperandKind> makeTemporalHint(const Setting& settings, SharedTables& tables) {
    settings.allowOnly({"kind", "doc", "values", "bypass"});
    return std::make_unique<TemporalHint>(settings, tables);
}

}  // namespace isax::amdgpu
