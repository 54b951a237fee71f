#pragma once

#include <cstdint>
#include <optional>

#include "core/codec/explaining.h"
#include "core/codec/operand_kind.h"

namespace isax::amdgpu {

inline constexpr int64_t kMinInline = -16;
inline constexpr int64_t kMaxInline = 64;

/// How an operand reads a constant's bits.
enum class ValueType : uint8_t { B16, F16, B32, F32, B64, F64, PackedB16, PackedF16 };

ValueType valueTypeFrom(const Setting& name);

constexpr bool isFloat(ValueType type) {
    return type == ValueType::F16 || type == ValueType::F32 || type == ValueType::F64;
}

/// A number as it was written, with the sign modifiers that are to be folded into it.
struct Number {
    std::optional<double> real;
    int64_t integer = 0;
    bool abs = false;
    bool neg = false;
};

/// A real or an expression. Between bars only one term is read, since `|` is an operator too.
std::optional<Number> takeNumber(Parser& parser, bool betweenBars);

/// Sets the instruction's one literal, which operands may share only if they want the same value.
bool setSharedLiteral(Parser& parser, const Operand& operand, unsigned part, uint32_t value);

/// The ways to encode a value; at least one is present.
struct Constant {
    std::optional<uint32_t> inlineCode;
    std::optional<uint32_t> literal;
};

/// What later targets added to the inline floating-point constants.
struct InlineFloats {
    bool inverseTwoPi = false;
    bool halves = false;  ///< Without them a 16-bit operand reads the low half of the 32-bit float: zero.
};

/// The inline constants and literals of one type on one target.
class Constants {
public:
    /// With `bfloat`, the 16-bit floats of the type have eight bits of exponent. With `splat`, an inline
    /// float fills both halves of a packed operand.
    Constants(ValueType type, InlineFloats floats, bool bfloat = false, bool splat = false)
        : type_(type),
          bfloat_(bfloat),
          splat_(splat),
          floatCount_(floats.inverseTwoPi ? 9 : 8),
          lacksHalves_(type == ValueType::F16 && !floats.halves) {}

    [[nodiscard]] ValueType type() const { return type_; }
    /// Fails at the operand if the value does not fit the type, and warns if a part of it is lost.
    std::optional<Constant> encode(Parser& parser, const Number& number) const;

    /// Whether to take the inline constant. Warns where that is not the value that was written.
    bool choosesInline(Parser& parser, const Constant& constant) const;

    /// False if the code is not an inline constant.
    bool printInline(Printer& printer, unsigned code) const;
    /// Writes text that assembles to this literal, within `lit()` where it would otherwise be inlined.
    void printLiteral(Printer& printer, const Operand& operand, uint32_t literal) const;

    /// Nothing if the code is not an inline constant.
    [[nodiscard]] std::optional<ConstantReading> readInline(unsigned code) const;
    [[nodiscard]] ConstantReading readLiteral(const Isa& isa, const Layout& layout, uint32_t literal) const;

private:
    [[nodiscard]] ConstantReading read(uint64_t bits) const;
    [[nodiscard]] std::optional<uint32_t> inlineCode(uint64_t bits) const;
    /// Whether only some targets have this inline constant, so that ports state it by its bits.
    [[nodiscard]] bool variesByTarget(unsigned code) const;
    std::optional<Constant> encodeInteger(Parser& parser, const Number& number) const;
    std::optional<Constant> encodeReal(Parser& parser, double value) const;

    ValueType type_;
    bool bfloat_;
    bool splat_;
    unsigned floatCount_;
    bool lacksHalves_;
};

}  // namespace isax::amdgpu
