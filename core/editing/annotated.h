#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/codec/trace.h"
#include "core/editing/cues.h"

namespace isax {

/// A stretch of an instruction's text.
struct TextPart {
    TextSpan span;
    Part part;
    std::optional<size_t> operand;  ///< Indexes Trace::operands; absent for the mnemonic.
};

/// A trace with all that a picture of it needs.
struct Annotated {
    Trace trace;
    std::vector<Part> operands;    ///< One for each of Trace::operands.
    std::vector<Part> links;       ///< One for each of Trace::links.
    std::vector<TextPart> text;    ///< In Trace::text.
    std::vector<TextPart> source;  ///< In the statement that was assembled.
    Bits differing;                ///< The bits that are not those of the reference.
};

/// Keys and colours follow `reference`, the same instruction on another target, where there is one.
/// `swapped` says that the dialect's commuted operands have changed places since.
Annotated annotate(Trace trace, const Annotated* reference = nullptr, bool swapped = false);

/// "22, 15:13"
std::string bitRanges(const Link& link);
/// "257 = v1"
std::string valueText(const Link& link);
/// "VDST 24:17", "tied to vdst" or "implicit".
std::string placeOf(const Trace& trace, size_t operand);

/// What a field is for, as a sentence.
std::string purposeOf(const Trace& trace, const Link& link);

/// One sentence or two about a field, or about a token.
std::string explain(const Trace& trace, const Link& link);
std::string explain(const Trace& trace, const TextPart& token);

}  // namespace isax
