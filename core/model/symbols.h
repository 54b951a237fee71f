#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace isax {

/// The value of an expression: a number, or an offset from something that only a layout or a linker knows.
struct Value {
    static constexpr int32_t kAbsolute = -1;
    static constexpr int32_t kExternal =
        -2;  ///< A symbol that the program does not define; `number` is the addend.

    int64_t number = 0;
    int32_t section = kAbsolute;  ///< Otherwise `number` is an address in this section.
    bool late = false;            ///< Not known where it is written, so its encoding must not depend on it.
    bool exported = false;        ///< A global label: a linker may bind the name to another definition.
    int64_t addend = 0;           ///< What has been added to a label.

    [[nodiscard]] bool absolute() const { return section == kAbsolute; }
    /// What an object file that keeps addends in place would hold for it.
    [[nodiscard]] int64_t inPlace() const { return exported ? addend : number; }
};

/// A program's names, as one statement sees them.
class Symbols {
public:
    virtual ~Symbols() = default;

    /// `name` is as written, and may be `.` or a numeric label such as `1b`. Nothing if it has no value.
    [[nodiscard]] virtual std::optional<Value> find(std::string_view name) const = 0;
    /// Whether the program gives the name a value, before or after this statement.
    [[nodiscard]] virtual bool defines(std::string_view name) const = 0;
    /// The section that the statement stands in.
    [[nodiscard]] virtual int32_t section() const = 0;
    /// The address of the word in a literal pool that holds `expression`.
    [[nodiscard]] virtual Value pooled(std::string_view expression) const = 0;
};

}  // namespace isax
