#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/analysis/port.h"
#include "core/codec/trace.h"

namespace isax {

/// How a target's instruction relates to the one that was written.
enum class Relation : uint8_t {
    AsWritten,  ///< The target that the line is written for.
    SameText,   ///< The same text means the same here.
    Renamed,
    Rewritten,  ///< Other units, swapped sources or another encoding.
    Missing,    ///< Nothing here has exactly this meaning.
    OtherArchitecture,
    Counterpart,  ///< Of another architecture: nearly the same operation.
};

/// "as written", "renamed"
std::string_view nameOf(Relation relation);

/// One target's view of an instruction.
struct Rendition {
    const Target* target = nullptr;
    Relation relation = Relation::Missing;
    std::optional<Trace> trace;      ///< Absent if Missing or OtherArchitecture.
    bool sameBits = false;           ///< As on the target that it was written for.
    bool swapped = false;            ///< The dialect's commuted operands have changed places.
    std::vector<std::string> notes;  ///< Sentences. Without a trace, the first says why.
    std::optional<Fix> offer;        ///< Something close, where nothing is exact.
};

Relation relationOf(const std::expected<Ported, NoPort>& ported);

/// A rendition of `written` for each of `targets`, in their order.
std::vector<Rendition> sideBySide(const Catalog& catalog, const Trace& written,
                                  std::span<const Target* const> targets);

/// Of `candidates`, all of one architecture, the target that accepts most of `statements`. A tie goes to the
/// newest.
const Target* detectTarget(const Catalog& catalog, std::span<const Target* const> candidates,
                           std::span<const std::string_view> statements);

/// A line's first instruction, as one dialect reads it.
using Reading = std::pair<const Dialect*, std::string_view>;

/// The first dialect in which some target knows the mnemonic; null if there is none.
const Dialect* dialectOf(const Catalog& catalog, std::span<const Reading> readings);

}  // namespace isax
