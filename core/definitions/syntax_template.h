#pragma once

#include <string>
#include <vector>

#include "core/model/form.h"
#include "core/model/setting.h"

namespace isax {

/// A parsed `syntax` setting.
struct SyntaxTemplate {
    struct Slot {
        std::string name;
        std::string operandClass;  ///< Empty unless the template gives one.
        bool optional = true;      ///< Everywhere that it stands.
        bool inMnemonic = false;
    };

    bool usesName = false;      ///< The stem starts with `{name}`.
    std::string stem;           ///< After the name, if there is one.
    std::vector<Piece> pieces;  ///< An operand piece's index is into `slots`.
    std::vector<Slot> slots;
};

/// Throws DefinitionError.
SyntaxTemplate parseSyntax(const Setting& syntax);

}  // namespace isax
