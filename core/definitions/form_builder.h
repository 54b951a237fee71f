#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "core/definitions/recipe.h"
#include "core/definitions/target_view.h"
#include "core/model/isa_tables.h"

namespace isax {

class FieldPlacer;

/// Turns recipes into forms, and fills a target's tables with the layouts, classes and rules that they use.
class FormBuilder {
public:
    FormBuilder(TargetView& view, IsaTables& tables);

    /// Nothing if `derived` and an operand's type has no class for this variant. Throws DefinitionError.
    std::optional<Form> build(const std::string& id, const Recipe& recipe, const Setting& opcode,
                              int64_t offset, bool derived);

private:
    /// An operand's properties from every layer, with its type resolved to a class.
    std::optional<Setting> propertiesOf(const std::string& name, const Recipe& recipe);
    Operand makeOperand(const Setting& properties, FieldPlacer& placer);
    void addRules(const Recipe& recipe, Layout& layout);
    uint16_t classIndex(const Setting& name);
    void adoptTables(const Setting& user);
    NoteIndex note(const std::string& text);

    TargetView& view_;
    IsaTables& tables_;
    std::map<std::string, NoteIndex> notes_;
    std::vector<std::vector<std::string>> partNames_;  ///< For each class.
};

}  // namespace isax
