#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace isax {

/// Names a page of the reference.
struct Address {
    enum class Kind : uint8_t { Instruction, Format, OperandClass, Role, Modifier, Topic };

    Kind kind = Kind::Instruction;
    std::string name;

    /// "instruction/v_mov_b32", for links and bookmarks.
    [[nodiscard]] std::string path() const;
    static std::optional<Address> fromPath(std::string_view path);
    auto operator<=>(const Address&) const = default;
};

/// "instruction", "format", "class", "role", "modifier", "topic"
std::string_view nameOf(Address::Kind kind);

}  // namespace isax
