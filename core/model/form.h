#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/spans.h"

namespace isax {

inline constexpr unsigned kMaxFields = 32;
inline constexpr unsigned kMaxOperands = 24;
inline constexpr unsigned kMaxParts = 8;

/// Indexes Layout::fields. Field 0 of every layout is a placeholder with no bits, which reads as zero.
using FieldIndex = uint8_t;
inline constexpr FieldIndex kNoField = 0;

/// Indexes IsaTables::notes, where prose is kept once. Note 0 is empty.
using NoteIndex = uint32_t;

enum class FieldUse : uint8_t {
    Fixed,     ///< Marks the format or the form.
    Opcode,    ///< Chooses the instruction.
    Operand,   ///< Holds an operand, or a part of one.
    Ignored,   ///< Other values than `rest` are noncanonical.
    ShouldBe,  ///< Other values than `rest` are unpredictable.
};

struct Field {
    std::string name;
    /// Most significant piece first. Empty for a value that the text states and the bits do not.
    std::vector<BitSpan> bits;
    FieldUse use = FieldUse::Operand;
    uint8_t width = 0;
    uint32_t rest = 0;  ///< What the assembler writes in an Ignored or ShouldBe field.
    NoteIndex note = 0;

    bool operator==(const Field&) const = default;
};

enum class Access : uint8_t { Read, Write, ReadWrite };

struct Operand {
    std::string name;
    std::string role;  ///< "DstRC", "Src0RC", "OldRC"
    uint16_t operandClass = 0;
    uint8_t index = 0;  ///< In Layout::operands.
    Access access = Access::Read;
    /// The field of each part that its kind names; part 0 is the value itself.
    std::array<FieldIndex, kMaxParts> parts{};
    FieldIndex copy = kNoField;  ///< A second field that must hold the same value.
    uint32_t defaultValue = 0;   ///< Of part 0, where the text leaves the operand out.
    bool optional = false;       ///< A modifier, or in an optional group of the template.
    bool inMnemonic = false;
    bool required = false;  ///< A modifier or optional operand that may not be left out here.
    bool alwaysPrinted = false;
    bool modifier = false;          ///< Follows the other operands, in any order.
    std::vector<std::string> keys;  ///< A modifier is written `key:value`; the first key is printed.
    std::string tiedTo;             ///< It has no text and no bits, and is the named operand's register.
    std::string implicitRegister;   ///< The register that it stands for, where no field names one.
    int64_t commutesAt = -1;  ///< If not negative, the sources commute only while part 0 has this value.
    NoteIndex note = 0;

    [[nodiscard]] bool has(unsigned part) const { return parts[part] != kNoField; }
    bool operator==(const Operand&) const = default;
};

/// One step of a syntax template, after the mnemonic's stem.
struct Piece {
    enum class Type : uint8_t {
        Text,         ///< A word or one punctuation mark.
        Space,        ///< The first one ends the mnemonic.
        Operand,      ///< `index` names the operand.
        Optional,     ///< `( )`: the pieces before `index`, printed unless their operands are at defaults.
        AlwaysShown,  ///< `(+ )`
        NeverShown,   ///< `(- )`
    };
    Type type = Type::Text;
    uint8_t index = 0;
    std::string text;

    [[nodiscard]] bool isGroup() const { return type >= Type::Optional; }
    bool operator==(const Piece&) const = default;
};

/// Everything about a form but its name and opcode, shared by the forms that differ only in those.
struct Layout {
    std::string format;  ///< "VOP2"
    uint8_t size = 0;    ///< In bytes. A field past it is present only when an operand uses it.
    std::vector<Field> fields;
    std::vector<Operand> operands;
    std::vector<Piece> syntax;
    std::vector<uint16_t> rules;  ///< Indexes IsaTables::rules.
    std::vector<std::string> implicitReads;
    std::vector<std::string> implicitWrites;

    /// Whether a field lies past `size`, as a literal does.
    [[nodiscard]] bool trails(size_t field) const {
        return !fields[field].bits.empty() && fields[field].bits.front().high >= size * 8;
    }
    [[nodiscard]] const Operand* findOperand(std::string_view name) const {
        for (const Operand& operand : operands) {
            if (operand.name == name) return &operand;
        }
        return nullptr;
    }
    bool operator==(const Layout&) const = default;
};

/// Stands between the two instructions of a pair.
inline constexpr std::string_view kPairMark = "::";

/// One of two instructions that are issued together in one encoding.
struct Half {
    uint32_t instruction = 0;  ///< Indexes IsaTables::instructions.
    uint32_t opcode = 0;
    std::string name;
};

/// One instruction on one target in one variant, or a pair of them.
struct Form {
    uint32_t instruction = 0;  ///< Indexes IsaTables::instructions.
    uint32_t layout = 0;
    std::string name;     ///< The mnemonic's stem on this target, without a variant's suffix.
    std::string suffix;   ///< "_e32": always accepted.
    std::string variant;  ///< "e32", "sdwa"; may be empty.
    std::vector<std::string> otherNames;
    bool suffixPrinted = false;
    bool alias = false;     ///< Another way to write some other form: it assembles and is never decoded.
    bool shadowed = false;  ///< Some of its texts assemble to a form that is tried first.
    uint32_t opcode = 0;
    uint64_t mask = 0;  ///< The fixed bits, within bits 63:0.
    uint64_t match = 0;
    NoteIndex note = 0;  ///< Said whenever the form is used, such as that LLVM lacks it.
    std::optional<Half>
        second;  ///< In a pair, where `instruction`, `name` and `opcode` are the first half's.

    [[nodiscard]] std::string mnemonic() const { return suffixPrinted ? name + suffix : name; }
};

}  // namespace isax
