#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/codec/parser.h"
#include "core/codec/printer.h"
#include "core/model/setting.h"

namespace isax {

/// The registers that an operand names: consecutive ones, but for any gaps.
struct RegisterRange {
    char file = 0;  ///< Their prefix: 'v', 's', 'q', 'r'. Zero if the operand is not a register.
    uint16_t first = 0;
    uint16_t count = 0;
    uint16_t gaps = 0;  ///< Bit n is set if `first + n` is left out, as r5 is from `{r4, r6}`.

    [[nodiscard]] bool contains(unsigned number) const {
        const unsigned place = number - first;
        return place < count && (place >= 16 || ((gaps >> place) & 1U) == 0);
    }
    [[nodiscard]] bool overlaps(const RegisterRange& other) const {
        if (file == 0 || file != other.file) return false;
        for (unsigned number = first; number < first + count; ++number) {
            if (contains(number) && other.contains(number)) return true;
        }
        return false;
    }
    bool operator==(const RegisterRange&) const = default;
};

inline constexpr uint32_t kAnyInitial = ~0U;

/// A bit for each lower-case letter, and one for all other characters.
constexpr uint32_t initialOf(char first) {
    return 1U << (first >= 'a' && first <= 'z' ? first - 'a' : 26);
}

/// How one operand class is read and written. An object is built from the class's settings, once a target,
/// and shared between threads.
class OperandKind {
public:
    virtual ~OperandKind() = default;

    /// Reads the operand and sets its fields, or fails through the parser.
    virtual bool parse(Parser& parser, const Operand& operand) const = 0;
    /// Writes the operand as LLVM does, and flags values that are reserved or would not assemble back.
    virtual void print(Printer& printer, const Operand& operand) const = 0;
    /// What may be written, to follow "expected": "v0 to v255".
    [[nodiscard]] virtual std::string accepts(const Layout& layout, const Operand& operand) const = 0;

    /// Whether print() reads nothing but the operand's own fields, so that its texts can be kept in a table.
    [[nodiscard]] virtual bool printsAlone() const { return false; }

    /// For an operand that is always one word: initialOf() each word that it may be. Otherwise kAnyInitial.
    [[nodiscard]] virtual uint32_t initials() const { return kAnyInitial; }

    /// The names of parts 1 and up, by which definitions bind more fields: "neg", "abs", "literal".
    [[nodiscard]] virtual std::vector<std::string_view> partNames() const { return {}; }
    /// The words, in lower case, that start a modifier that has no `key`. parse() takes the word itself.
    [[nodiscard]] virtual std::vector<std::string> keywords(const Operand& /*operand*/) const { return {}; }
    /// Words worth offering as completions of the operand's value, as they are printed.
    [[nodiscard]] virtual std::vector<std::string> vocabulary() const { return {}; }

    /// Sets the fields of an operand that the text leaves out.
    virtual bool omit(Parser& parser, const Operand& operand) const {
        return parser.isSet(operand) || parser.set(operand, operand.defaultValue);
    }
    /// Whether omit() would give these values, so that the text may leave the operand out.
    [[nodiscard]] virtual bool isDefault(const Instruction& instruction, const Operand& operand) const {
        return instruction.get(operand) == operand.defaultValue;
    }
    /// False for a value of part 0 that is never this operand. It tells forms with the same fixed bits apart.
    [[nodiscard]] virtual bool admits(uint32_t /*value*/) const { return true; }

    [[nodiscard]] virtual RegisterRange registers(const Instruction& /*instruction*/,
                                                  const Operand& /*operand*/) const {
        return {};
    }
    /// The address that a pc-relative operand refers to, for the instruction at `address`.
    [[nodiscard]] virtual std::optional<uint64_t> branchTarget(const Instruction& /*instruction*/,
                                                               const Operand& /*operand*/,
                                                               uint64_t /*address*/) const {
        return std::nullopt;
    }
    /// For an operand with a value per source, such as `op_sel`: exchanges the first two.
    virtual void swapSources(Instruction& /*instruction*/, const Operand& /*operand*/) const {}

    /// The kind of block whose condition this operand spells. Only a form with one may stand in such a block.
    [[nodiscard]] virtual Block::Kind servesBlock() const { return Block::Kind::None; }
    [[nodiscard]] virtual bool opensBlocks() const { return false; }
    /// Also asked of a refused instruction, whose later operands are then zero.
    [[nodiscard]] virtual Block openedBlock(const Instruction& /*instruction*/,
                                            const Operand& /*operand*/) const {
        return {};
    }
};

/// The `[table.NAME]` definitions of one target, each built into an object once however many classes use it.
class SharedTables {
public:
    explicit SharedTables(std::span<const Setting> tables) : tables_(tables) {}

    /// `name` is the setting that names the table. `Table` is constructed from the table's Setting.
    template <typename Table>
    std::shared_ptr<const Table> get(const Setting& name) {
        auto& built = built_[name.text()];
        if (!built) built = std::make_shared<const Table>(find(name));
        return std::static_pointer_cast<const Table>(built);
    }

private:
    [[nodiscard]] const Setting& find(const Setting& name) const;

    std::span<const Setting> tables_;
    std::map<std::string, std::shared_ptr<const void>> built_;
};

/// Builds a kind from a class's settings, which always allow `kind` and `doc`; `settings.key` is its name.
using KindFactory = std::unique_ptr<OperandKind> (*)(const Setting& settings, SharedTables& tables);

struct KindEntry {
    std::string_view name;
    KindFactory make;
};

}  // namespace isax
