#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/codec/operand_kind.h"
#include "core/operands/amdgpu/constants.h"

namespace isax::amdgpu {

/// Registers and constants share one space of operand codes: what a 9-bit source field holds.
inline constexpr unsigned kFirstVgpr = 256;
/// No field holds these: an AGPR is stored as the VGPR of its number, beside a bit or an opcode that tells.
inline constexpr unsigned kFirstAgpr = 512;
inline constexpr unsigned kCodeCount = 768;
inline constexpr unsigned kLiteralCode = 255;

/// What a class may accept, as bits.
enum Group : uint8_t {
    Vgpr = 1,
    Sgpr = 2,   ///< Also the named ones that can be written, such as VCC and M0.
    State = 4,  ///< Read-only values such as SCC, which serve 32-bit and 64-bit operands alike.
    Lds = 8,
    Inline = 16,
    Literal = 32,
    Agpr = 64,
};

/// Reads words such as "vgpr sgpr inline".
uint8_t groupsFrom(const Setting& words);

struct Register {
    uint16_t code = 0;
    uint16_t count = 1;

    bool operator==(const Register&) const = default;
};

/// The VGPR that stands for an AGPR in a field. Any other code is itself.
constexpr unsigned storedCode(unsigned code) {
    return code >= kFirstAgpr ? code - (kFirstAgpr - kFirstVgpr) : code;
}

/// Sets the part that says whether a vector register is an AGPR, which several operands may share.
bool setAccumulator(Parser& parser, const Operand& operand, unsigned part, unsigned code);

/// The registers of one target by name and by code: `[table.registers]`.
class RegisterFile {
public:
    explicit RegisterFile(const Setting& table);

    /// Whether a register comes next. Takes nothing.
    [[nodiscard]] bool comesNext(Parser& parser) const;
    /// Whether the word is a register on some other target, so that it is never taken for an external symbol.
    [[nodiscard]] bool reserves(std::string_view word) const;
    /// Reads `v1`, `s[2:3]`, `vcc` or `[s2,s3]`, once comesNext() has said so.
    std::optional<Register> parse(Parser& parser) const { return parse(parser, 0); }
    /// Flags registers that do not exist or are out of line.
    void print(Printer& printer, const Operand& operand, Register range) const;

    /// Zero if the code names no register.
    [[nodiscard]] uint8_t groupOf(unsigned code) const { return code < kCodeCount ? groups_[code] : 0; }
    /// Whether the code reads as zero and discards what is written, at any width.
    [[nodiscard]] bool isNull(unsigned code) const { return null_ == code; }
    [[nodiscard]] std::optional<Register> find(std::string_view name) const;
    /// The names that are printed for registers of these groups and this size.
    [[nodiscard]] std::vector<std::string> names(uint8_t groups, unsigned count) const;
    [[nodiscard]] InlineFloats inlineFloats() const { return inlineFloats_; }

private:
    struct Bank {
        std::string prefix;
        unsigned code = 0;
        unsigned count = 0;
        unsigned alignment = 1;  ///< A tuple starts at a multiple of its size, up to this.

        [[nodiscard]] unsigned alignmentOf(unsigned tuple) const;
        [[nodiscard]] std::string_view alignmentRule() const;
    };
    struct Named {
        std::string name;
        Register range;
    };

    void addNamed(const Setting& entry);
    [[nodiscard]] const Bank* bankNamed(std::string_view word) const;
    [[nodiscard]] const Bank* bankAt(unsigned code) const;
    [[nodiscard]] const Named* namedAt(Register range) const;
    std::optional<Register> parse(Parser& parser, unsigned depth) const;
    std::optional<Register> parseList(Parser& parser, unsigned depth) const;
    static std::optional<Register> place(Parser& parser, const Bank& bank, int64_t first, int64_t last,
                                         uint32_t start);

    std::vector<Bank> banks_;
    std::vector<Named> named_;
    std::vector<std::string> reserved_;  ///< The first name of a register is the one printed.
    std::array<uint8_t, kCodeCount> groups_{};
    InlineFloats inlineFloats_;
    std::optional<unsigned> null_;
};

}  // namespace isax::amdgpu
