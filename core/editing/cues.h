#pragma once

#include <cstdint>
#include <string>

namespace isax {

/// Which colour a part of an instruction has, in its text and in its bits.
enum class Tint : uint8_t { Plain, Opcode, Destination, First, Second, Third, Fourth, Modifier };
inline constexpr size_t kTintCount = 8;

/// How a line or an instruction stands on one target, from best to worst.
enum class Mark : uint8_t { Absent, Same, Changed, Doubtful, Failed };
inline constexpr size_t kMarkCount = 5;

/// A token or field. Counterparts on different targets have the same key.
struct Part {
    std::string key;
    Tint tint = Tint::Plain;

    bool operator==(const Part&) const = default;
};

}  // namespace isax
