#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/codec/operand_kind.h"
#include "core/codec/packing.h"
#include "core/codec/print_plan.h"
#include "core/codec/rule.h"
#include "core/model/isa_tables.h"
#include "core/model/target.h"

namespace isax {

/// A layout with what the codec derives from it.
struct BoundLayout {
    struct Keyword {
        std::string word;
        uint8_t operand = 0;
    };

    Layout layout;
    Packing packing;
    std::vector<PrintStep> printSteps;
    std::vector<std::pair<FieldIndex, FieldIndex>> copies;  ///< From an operand's field to its copy.
    std::vector<std::unique_ptr<Rule>> rules;
    std::vector<Keyword> keywords;  ///< The words that start its modifiers.
    uint8_t firstModifier = 0;      ///< Modifiers are the last of Layout::operands.
    /// How its first two operands can start, which rules out most forms of a mnemonic without trying them.
    std::array<uint32_t, 2> initials{kAnyInitial, kAnyInitial};
    Block::Kind servesBlock = Block::Kind::None;
    const Operand* blockOpener = nullptr;
};

/// One target, ready to assemble and decode. Immutable, so threads may share it.
class Isa {
public:
    /// Throws DefinitionError if a class or rule has bad settings.
    Isa(Target target, const IsaTables& tables);
    /// For tables without their layouts, each of which `loadLayout` gives when it is first needed: a short
    /// run touches few.
    Isa(Target target, IsaTables tables, size_t layoutCount, std::function<Layout(size_t)> loadLayout);
    ~Isa();
    Isa(const Isa&) = delete;
    Isa& operator=(const Isa&) = delete;

    [[nodiscard]] const Target& target() const { return target_; }
    [[nodiscard]] const Dialect& dialect() const { return target_.dialect; }
    /// Their layouts may be absent: use layoutOf().
    [[nodiscard]] const IsaTables& tables() const { return tables_; }

    [[nodiscard]] const Layout& layoutOf(const Form& form) const { return bound(form).layout; }
    [[nodiscard]] const BoundLayout& bound(const Form& form) const {
        const BoundLayout* ready = bound_[form.layout].load(std::memory_order_acquire);
        return ready != nullptr ? *ready : bindLayout(form.layout);
    }
    [[nodiscard]] const Identity& identityOf(const Form& form) const {
        return tables_.instructions[form.instruction];
    }
    /// The id of a pair's second half; empty for any other form.
    [[nodiscard]] std::string_view secondIdOf(const Form& form) const {
        return form.second ? tables_.instructions[form.second->instruction].id : std::string_view();
    }
    /// The name and opcode that `id` has in one of its forms, of which it may be the second half.
    [[nodiscard]] Half halfOf(const Form& form, std::string_view id) const {
        return form.second && identityOf(form).id != id ? *form.second
                                                        : Half{form.instruction, form.opcode, form.name};
    }
    [[nodiscard]] const OperandKind& kindOf(const Operand& operand) const {
        return *kinds_[operand.operandClass];
    }
    [[nodiscard]] const Setting& classOf(const Operand& operand) const {
        return tables_.classes[operand.operandClass];
    }
    [[nodiscard]] const std::string& note(NoteIndex index) const { return tables_.notes[index]; }

    /// The forms whose stem is `spelling` (lower case, with or without a suffix), in the order to try them.
    [[nodiscard]] std::span<const Form* const> formsSpelled(std::string_view spelling) const;
    /// The forms of an instruction, aliases too, and then the pairs that it ends; empty if this target lacks
    /// it.
    [[nodiscard]] std::span<const Form* const> formsOf(std::string_view id) const;
    /// Whether any mnemonic goes on after its stem, as with a condition or a data type.
    [[nodiscard]] bool hasMnemonicOperands() const { return tables_.hasMnemonicOperands; }

private:
    struct Indexes;

    const BoundLayout& bindLayout(size_t index) const;

    Target target_;
    IsaTables tables_;
    mutable std::vector<std::unique_ptr<OperandKind>>
        kinds_;  ///< Each made with the first layout that uses it.
    std::function<Layout(size_t)> loadLayout_;
    mutable std::vector<std::atomic<const BoundLayout*>> bound_;
    std::unique_ptr<Indexes> indexes_;
};

}  // namespace isax
