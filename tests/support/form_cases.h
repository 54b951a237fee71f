#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include "core/codec/isa.h"

namespace isax::test {

using Bytes = std::vector<uint8_t>;

/// One form with values in its fields that we hold to be valid outside a block.
struct FormCase {
    Instruction instruction;
    Bytes bytes;
    std::string text;
};

/// The bytes of any field values, valid or not, with room for trailing fields.
Bytes rawBytes(const Isa& isa, const Instruction& instruction);

/// False for a form that exists only in a block or with a literal pool, for which FormCases finds nothing.
bool standsAlone(const Isa& isa, const Form& form);

/// Finds valid field values by trial, knowing nothing of what the fields mean. The same form always gives the
/// same cases.
class FormCases {
public:
    FormCases(const Isa& isa, const Form& form);

    /// A case whose operands differ from each other where they can, so that exchanged fields show. Empty if
    /// no valid values were found.
    [[nodiscard]] const std::optional<FormCase>& distinct() const { return distinct_; }
    /// False for an alias, and for a form that another overrides in full: only text reaches those.
    [[nodiscard]] bool decodable() const { return decodable_; }
    /// distinct() with each field in turn at its lowest and highest valid value. Needs distinct().
    [[nodiscard]] std::vector<FormCase> boundaries() const;
    /// distinct() after a random walk over its fields. Needs distinct().
    [[nodiscard]] FormCase wandered(uint32_t seed) const;

private:
    struct Slot {
        FieldIndex field;
        FieldIndex copy;
        uint32_t highest;
        uint32_t usual;
    };

    [[nodiscard]] std::optional<FormCase> realize(const Instruction& instruction) const;
    [[nodiscard]] std::optional<FormCase> changed(const FormCase& base, const Slot& slot,
                                                  uint32_t value) const;
    [[nodiscard]] std::optional<FormCase> findAny(std::mt19937& random) const;
    void spreadApart(FormCase& found, std::mt19937& random) const;

    const Isa& isa_;
    const Form& form_;
    bool decodable_;
    std::vector<Slot> slots_;
    std::optional<FormCase> distinct_;
};

}  // namespace isax::test
