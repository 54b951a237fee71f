#pragma once

#include <expected>
#include <optional>
#include <string>
#include <vector>

#include "core/catalog/catalog.h"
#include "core/codec/assembler.h"

namespace isax {

/// The same operation on another target.
struct Ported {
    Assembled assembled;  ///< Its spans are empty: nobody wrote it.
    bool renamed = false;
    bool swapped = false;            ///< Its commute partner, with the sources exchanged.
    bool rewritten = false;          ///< An operand reads differently, as an offset in other units does.
    std::vector<std::string> notes;  ///< Sentences: "On GFX9, v_add_u32 is another instruction."
};

/// Why a target has no instruction with exactly this meaning.
struct NoPort {
    std::string reason;
    /// Something close, with how it differs. It is offered, never substituted.
    std::optional<Fix> offer;
};

std::expected<Ported, NoPort> port(const Catalog& catalog, const Isa& from, const Instruction& instruction,
                                   const Isa& to, const Context& context = {});

}  // namespace isax
