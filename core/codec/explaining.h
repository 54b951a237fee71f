#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/instruction.h"

// What an operand kind may implement besides OperandKind, to have its values explained.

namespace isax {

class Isa;

/// Some bits of one of an operand's fields.
struct Subfield {
    std::string name;
    std::vector<BitSpan> bits;  ///< Within the field's value, most significant piece first.
    std::string meaning;        ///< Of the value that they have now.
    unsigned part = 0;
};

class PackedKind {
public:
    virtual ~PackedKind() = default;
    [[nodiscard]] virtual std::vector<Subfield> subfields(const Instruction& instruction,
                                                          const Operand& operand) const = 0;
};

/// A constant as the hardware reads it.
struct ConstantReading {
    bool literal = false;  ///< It has a word of its own after the instruction.
    unsigned width = 32;
    uint64_t bits = 0;
    std::string number;  ///< The bits as the operand's type reads them.
    unsigned busReads = 0;
    std::string note;
};

class ConstantKind {
public:
    virtual ~ConstantKind() = default;
    /// Nothing if the operand is not a constant here.
    [[nodiscard]] virtual std::optional<ConstantReading> constant(const Isa& isa,
                                                                  const Instruction& instruction,
                                                                  const Operand& operand) const = 0;
};

}  // namespace isax
