#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/codec/operand_kind.h"

namespace isax::amdgpu {

/// Whether a word and `(` come next.
bool atCall(Parser& parser);

/// Takes `name(`.
bool takeCall(Parser& parser, std::string_view name);

/// An integer expression, which may be wrapped in `lit()`. Fails with "WHAT must be from MIN to MAX".
std::optional<int64_t> takeInRange(Parser& parser, std::string_view what, int64_t min, int64_t max);

/// The same, after a comma.
std::optional<uint32_t> takeArgument(Parser& parser, std::string_view what, uint32_t min, uint32_t max);

/// Sets the operand's field from a number that fits it as unsigned or, with `eitherSign`, as signed.
bool parseBits(Parser& parser, const Operand& operand, bool eitherSign);

/// How a refusal names an operand: "src1 of the _e32 encoding" where the instruction has several.
std::string describe(const Instruction& instruction, const Operand& operand);

/// Symbols and their numbers. Each entry of the setting is `NAME = 3` or `NAME = { value = 3, ... }`,
/// which may have `doc`, and `was`: its name on older targets, which is accepted too.
class Symbols {
public:
    Symbols() = default;
    explicit Symbols(std::span<const Setting> entries);

    /// Takes the next word if it is a symbol.
    std::optional<uint32_t> take(Parser& parser) const;
    [[nodiscard]] bool empty() const { return symbols_.empty(); }
    /// Empty if the value has no name.
    [[nodiscard]] std::string_view nameOf(uint32_t value) const;
    /// The name that other targets know it by.
    [[nodiscard]] std::string_view portableNameOf(uint32_t value) const;
    [[nodiscard]] std::string_view docOf(uint32_t value) const;
    [[nodiscard]] std::vector<std::string> names() const;
    /// "A, B, C"
    [[nodiscard]] std::string listed() const;

    /// A symbol or a number up to `max`. A number that crosses targets must not gain a meaning on the way.
    std::optional<uint32_t> takeOrNumber(Parser& parser, std::string_view what, uint32_t max) const;

private:
    struct Symbol {
        std::string name;
        std::string folded;
        uint32_t value = 0;
        std::string doc;
        bool former = false;
    };
    std::vector<Symbol> symbols_;
};

}  // namespace isax::amdgpu
