#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace isax {

/// An open IT or VPT block: the conditions of the instructions still to come.
struct Block {
    enum class Kind : uint8_t { None, It, Vpt };

    Kind kind = Kind::None;
    uint8_t remaining = 0;
    /// The next instruction's comes first. IT: condition codes. VPT: 0 for then, 1 for else.
    std::array<uint8_t, 4> conditions{};

    [[nodiscard]] bool open() const { return kind != Kind::None; }
    [[nodiscard]] std::string_view name() const { return kind == Kind::It ? "IT" : "VPT"; }

    /// The block after one more instruction.
    [[nodiscard]] Block advanced() const {
        if (remaining <= 1) return {};
        return {kind, static_cast<uint8_t>(remaining - 1), {conditions[1], conditions[2], conditions[3], 0}};
    }
    bool operator==(const Block&) const = default;
};

class Symbols;

/// What an instruction's text and bits depend on besides each other.
struct Context {
    uint64_t address = 0;
    Block block;
    uint8_t leastSize =
        0;  ///< Forms shorter than this are passed over, so that relaxing a branch never undoes itself.
    const Symbols* symbols = nullptr;  ///< Null outside a program, where a name has no value.

    bool operator==(const Context&) const = default;
};

}  // namespace isax
