#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/model/bits.h"
#include "core/model/form.h"
#include "core/model/setting.h"

namespace isax {

/// Gives every bit of one form to exactly one field: operands' first, then the opcode, pins and leftovers.
class FieldPlacer {
public:
    using NoteMaker = std::function<NoteIndex(const std::string&)>;

    FieldPlacer(const Setting& recipe, Layout& layout, Form& form, NoteMaker note);

    /// Whether the format has a field of this name, in any case.
    [[nodiscard]] bool has(const std::string& name) const { return definitionOf(name) != nullptr; }
    /// A field of the format, for an operand. Operands may share one.
    FieldIndex bind(const std::string& name, const Setting& user);
    /// A field that an operand places itself.
    FieldIndex bindAt(const std::string& name, const Setting& bits, const std::string& doc);

    /// `opcode` is a number for the OP field, to which `offset` is added, or a picture of all the bits.
    void finish(const Setting& opcode, int64_t offset);

private:
    [[nodiscard]] const Setting* definitionOf(const std::string& name) const;
    [[nodiscard]] FieldIndex placed(const std::string& name) const;
    [[nodiscard]] Field fieldFrom(const Setting& definition) const;
    [[nodiscard]] bool isFree(const Field& field) const;
    FieldIndex place(Field field, const Setting& user);
    void fix(const std::vector<BitSpan>& bits, int64_t value, const Setting& user);
    void placePins();
    void placePicture(const Setting& picture);
    void placeLeftovers(const Setting& user);
    void placeFree(Field field, const Bits& wanted, const Bits& values, const Setting& user);

    const Setting& recipe_;
    Layout& layout_;
    Form& form_;
    NoteMaker note_;
    Bits taken_;
};

/// Reads "22,15:13". Throws DefinitionError.
std::vector<BitSpan> parseBitSpans(const Setting& bits);

}  // namespace isax
