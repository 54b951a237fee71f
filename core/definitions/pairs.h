#pragma once

#include <optional>

#include "core/definitions/recipe.h"
#include "core/model/form.h"

namespace isax {

/// An instruction in a format that has `halves`, before it is paired.
struct HalfRecipe {
    Half half;
    Recipe recipe;  ///< Its signature, instruction and encoding, without the format.
    const Recipe* format = nullptr;
};

/// The recipe of `first :: second`, with each operand named after its place. Nothing if their formats differ,
/// or the opcode of `first` is too large for the first place. Throws DefinitionError.
std::optional<Recipe> pairOf(const HalfRecipe& first, const HalfRecipe& second);

}  // namespace isax
