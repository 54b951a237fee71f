#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/program/program.h"

namespace isax::loops {

/// A bit for each of r0 to r15 and s0 to s31, and the bits below.
using Registers = uint64_t;

inline constexpr int kSp = 13;
inline constexpr int kLr = 14;
inline constexpr int kPc = 15;
inline constexpr int kVectorCount = 8;
inline constexpr uint8_t kAlways = 14;

constexpr Registers general(int number) {
    return Registers{1} << number;
}
constexpr Registers singles(int first, int count) {
    return ((Registers{1} << count) - 1) << (16 + first);
}
constexpr Registers vector(int number) {
    return singles(4 * number, 4);
}
inline constexpr Registers kGenerals = 0xffff;
inline constexpr Registers kVectors = singles(0, 32);
inline constexpr Registers kFlags = Registers{1} << 48;
inline constexpr Registers kPredicate = Registers{1} << 49;
/// Live where q0 to q3 reach a call or a return, which may or may not take them.
constexpr Registers handedOver(int number) {
    return number < 4 ? Registers{1} << (50 + number) : 0;
}
/// Live where control may reach code that is not in view.
inline constexpr Registers kUnseen = Registers{1} << 54;

enum class Operation : uint8_t {
    Other,
    Copy,
    Invert,
    SetTopHalf,
    Add,
    Subtract,
    SubtractReversed,
    Mask,
    ClearBits,
    ShiftLeft,
    ShiftRight,
    ShiftRightSigned,
    Select,
    SelectOrIncrement,
    IncrementIf,
    AccumulateProduct,
};

/// The traits of an instruction's definition.
struct Traits {
    Operation operation = Operation::Other;
    bool load = false, store = false, wholeWord = false, partialFlags = false;
    bool branch = false, call = false, testsRegister = false;
    bool loopStart = false, loopEnd = false, tailPredicated = false, makesTailPredicate = false;
    bool vector = false, tailPredicable = false, reduces = false, doubleWidth = false, crossesLanes = false;
    bool keepsZero = false, absorbsZero = false, usesPredicateAsData = false;
};

Traits traitsOf(const Identity& identity);

/// One statement, as the analyses see it.
struct Step {
    static constexpr int8_t kNone = -1;

    const Placed* placed = nullptr;
    const Form* form = nullptr;  ///< Null for data and for a refused line.
    Traits traits;
    Registers reads = 0;
    Registers writes = 0;
    Registers kills = 0;  ///< Written whole, and always.
    Block opens;
    uint8_t condition = kAlways;  ///< That it runs on.
    uint8_t test = kAlways;       ///< That it selects by.
    uint8_t elementBits = 0;      ///< The widest that it works on; 0 if it has no type.
    bool floating = false;
    bool predicable = false;         ///< A VPT block and a tail predicate mask it.
    bool namesControl = false;       ///< An operand is the register that holds the tail predicate's size.
    bool relative = false;           ///< It refers to an address by its distance.
    std::optional<uint32_t> target;  ///< Of a branch.

    // General registers, or q registers if it is predicable.
    int8_t result = kNone;
    std::array<int8_t, 2> sources{kNone, kNone};
    int8_t base = kNone;
    std::array<int8_t, 2> transferred{kNone, kNone};
    std::optional<uint32_t> constant;   ///< The immediate, or the offset from `base`.
    Operation shift = Operation::Copy;  ///< Of the second source.
    uint8_t shiftAmount = 0;

    [[nodiscard]] uint32_t line() const { return placed->line; }
    [[nodiscard]] bool inVectorBlock() const { return placed->block.kind == Block::Kind::Vpt; }
    [[nodiscard]] bool jumps() const {
        return !traits.call && (traits.branch || (writes & general(kPc)) != 0);
    }
    [[nodiscard]] bool fallsThrough() const {
        return form != nullptr && (!jumps() || condition != kAlways || traits.testsRegister ||
                                   traits.loopStart || traits.loopEnd);
    }
};

/// By section and address, without padding.
std::vector<Step> stepsOf(const Program& program);

}  // namespace isax::loops
