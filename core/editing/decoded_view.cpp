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

Verdict verdictOf(Relation relation) {
    Verdict verdict{Mark::Same, std::string(nameOf(relation))};
    if (relation == Relation::Renamed || relation == Relation::Rewritten || relation == Relation::Counterpart)
        verdict.mark = Mark::Changed;
    if (relation == Relation::Missing) verdict.mark = Mark::Failed;
    if (relation == Relation::OtherArchitecture) verdict.mark = Mark::Absent;
    return verdict;
}

Inspection inspectBytes(const Catalog& catalog, const Target& home, std::span<const Target* const> targets,
                        std::span<const uint8_t> bytes, const Context& context) {
    const TargetView own = decodedView(home, trace(catalog.isa(home), bytes, context));
    Inspection result{.home = &home, .written = own.instruction};
    for (Rendition& rendition : sideBySide(catalog, own.instruction->trace, targets)) {
        TargetView view{rendition.target,
                        verdictOf(rendition.relation),
                        {},
                        rendition.sameBits,
                        std::move(rendition.notes)};
        const Annotated* reference =
            rendition.relation == Relation::Counterpart ? nullptr : own.instruction.get();
        if (rendition.trace) {
            view.instruction = std::make_shared<const Annotated>(
                annotate(std::move(*rendition.trace), reference, rendition.swapped));
        }
        result.views.push_back(rendition.relation == Relation::AsWritten ? own : view);
    }
    return result;
}

}  // namespace isax
