#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/codec/operand_kind.h"
#include "core/codec/packing.h"
#include "core/codec/rule.h"
#include "core/model/isa_tables.h"
#include "core/model/target.h"

namespace isax {

/// A layout with what the codec derives from it at load.
struct BoundLayout {
    struct Keyword {
        std::string word;
        uint8_t operand = 0;
    };

    Packing packing;
    std::vector<std::unique_ptr<Rule>> rules;
    std::vector<Keyword> keywords;  ///< The words that start its modifiers.
    uint8_t firstModifier = 0;      ///< Modifiers are the last of Layout::operands.
    Block::Kind servesBlock = Block::Kind::None;
    const Operand* blockOpener = nullptr;
};

/// One target, ready to assemble and decode. Immutable, so threads may share it.
class Isa {
public:
    /// Throws DefinitionError if a class or rule has bad settings.
    Isa(Target target, IsaTables tables);
    ~Isa();
    Isa(const Isa&) = delete;
    Isa& operator=(const Isa&) = delete;

    [[nodiscard]] const Target& target() const { return target_; }
    [[nodiscard]] const Dialect& dialect() const { return target_.dialect; }
    [[nodiscard]] const IsaTables& tables() const { return tables_; }

    [[nodiscard]] const Layout& layoutOf(const Form& form) const { return tables_.layouts[form.layout]; }
    [[nodiscard]] const BoundLayout& bound(const Form& form) const { return bound_[form.layout]; }
    [[nodiscard]] const Identity& identityOf(const Form& form) const {
        return tables_.instructions[form.instruction];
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
    /// The forms of an instruction, aliases too; empty if this target lacks it.
    [[nodiscard]] std::span<const Form* const> formsOf(std::string_view id) const;
    /// Whether any mnemonic goes on after its stem, as with a condition or a data type.
    [[nodiscard]] bool hasMnemonicOperands() const { return hasMnemonicOperands_; }

private:
    struct Indexes;

    Target target_;
    IsaTables tables_;
    std::vector<std::unique_ptr<OperandKind>> kinds_;
    std::vector<BoundLayout> bound_;
    std::unique_ptr<Indexes> indexes_;
    bool hasMnemonicOperands_ = false;
};

}  // namespace isax
