#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/model/setting.h"

namespace isax::arm {

/// One file of registers: a letter and a number, or a name of their own such as `sp`.
class RegisterNames {
public:
    /// From `[table.NAME]`, with `letter`, `count`, `names` (printed) and `also` (only read).
    explicit RegisterNames(const Setting& table);

    [[nodiscard]] char letter() const { return letter_; }
    [[nodiscard]] unsigned count() const { return static_cast<unsigned>(printed_.size()); }
    /// `number` must be below count().
    [[nodiscard]] const std::string& name(unsigned number) const { return printed_[number]; }
    /// A numbered name gives its number even past count(), so that the refusal can say so.
    [[nodiscard]] std::optional<unsigned> number(std::string_view word) const;
    /// See OperandKind::initials().
    [[nodiscard]] uint32_t initials() const;

private:
    char letter_;
    std::vector<std::string> printed_;
    std::vector<std::pair<std::string, unsigned>> named_;
};

}  // namespace isax::arm
