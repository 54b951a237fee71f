#pragma once

#include <cstdint>
#include <vector>

#include "core/codec/operand_kind.h"

namespace isax {

class Isa;
class OperandTexts;

/// A syntax template and its modifiers, flattened for printing: runs of literal text are joined, and what is
/// never shown is gone.
struct PrintStep {
    enum class Action : uint8_t {
        None,
        Operand,
        Modifier,  ///< The step, text and all, is skipped if the operand is at its default.
        Group,     ///< The steps before `groupEnd` are skipped if all their operands are.
    };

    ShortText text;  ///< Goes before the action.
    Action action = Action::None;
    uint8_t keyLength = 0;  ///< How much of the text belongs to the operand: "offset:".
    uint16_t groupEnd = 0;
    const Operand* operand = nullptr;
    const OperandKind* kind = nullptr;
    /// If not null, the operand's text by the value of `field`, while no bit of `otherParts` is set.
    const ShortText* texts = nullptr;
    FieldIndex field = kNoField;
    uint32_t otherParts = 0;  ///< A bit for each field.
};

std::vector<PrintStep> planPrinting(const Isa& isa, const Layout& layout, OperandTexts& texts);

}  // namespace isax
