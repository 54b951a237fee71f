#pragma once

#include "core/analysis/side_by_side.h"
#include "core/editing/buffer.h"

namespace isax {

/// How bytes stand on the target that decoded them; `decoded` is absent if there were none.
Verdict decodedVerdict(const std::optional<Trace>& decoded);
TargetView decodedView(const Target& target, std::optional<Trace> decoded);

Verdict verdictOf(Relation relation);

/// The instruction that starts `bytes` on `home`, and the same operation on the other targets.
Inspection inspectBytes(const Catalog& catalog, const Target& home, std::span<const Target* const> targets,
                        std::span<const uint8_t> bytes, const Context& context);

}  // namespace isax
