#include "core/editing/decoded_view.h"

#include "core/catalog/catalog.h"

namespace isax {

Verdict decodedVerdict(const std::optional<Trace>& decoded) {
    if (!decoded) return {};
    const std::string words(nameOf(decoded->status));
    if (decoded->status == Status::Valid) return {Mark::Same, words};
    return {decoded->status == Status::Invalid ? Mark::Failed : Mark::Doubtful, words};
}

TargetView decodedView(const Target& target, std::optional<Trace> decoded) {
    TargetView view{&target, decodedVerdict(decoded)};
    if (!decoded) return view;
    view.notes = decoded->notes;
    if (!decoded->reason.empty()) view.notes.insert(view.notes.begin(), decoded->reason);
    view.instruction = std::make_shared<const Annotated>(annotate(std::move(*decoded)));
    return view;
}

Inspection inspectBytes(const Catalog& catalog, const Target& home, std::span<const Target* const> targets,
                        std::span<const uint8_t> bytes, const Context& context) {
    Inspection result{.home = &home};
    for (const Target* target : targets) {
        result.views.push_back(decodedView(*target, trace(catalog.isa(*target), bytes, context)));
        if (target == &home) result.written = result.views.back().instruction;
    }
    return result;
}

}  // namespace isax
