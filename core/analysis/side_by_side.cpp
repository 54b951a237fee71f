#include "core/analysis/side_by_side.h"

#include <algorithm>
#include <array>

#include "core/analysis/counterpart.h"

namespace isax {

std::string_view nameOf(Relation relation) {
    constexpr std::array<std::string_view, 7> kNames{
        "as written", "same text", "renamed", "rewritten", "missing", "other architecture", "counterpart"};
    return kNames[static_cast<size_t>(relation)];
}

Relation relationOf(const std::expected<Ported, NoPort>& ported) {
    if (!ported) return Relation::Missing;
    if (ported->swapped || ported->rewritten) return Relation::Rewritten;
    return ported->renamed ? Relation::Renamed : Relation::SameText;
}

std::vector<Rendition> sideBySide(const Catalog& catalog, const Trace& written,
                                  std::span<const Target* const> targets) {
    const Isa& from = *written.isa;
    std::vector<Rendition> renditions;
    for (const Target* target : targets) {
        Rendition& rendition = renditions.emplace_back(Rendition{target});
        if (target->name == from.target().name) {
            rendition = {
                .target = target, .relation = Relation::AsWritten, .trace = written, .notes = written.notes};
            continue;
        }
        if (written.status == Status::Invalid) {
            rendition.notes.push_back("These bytes are no instruction on " + from.target().label + ".");
            continue;
        }
        const Isa& to = catalog.isa(*target);
        auto ported = port(catalog, from, written.instruction, to, written.context);
        const bool foreign = target->dialect.architecture != from.dialect().architecture;
        rendition.relation = foreign ? Relation::OtherArchitecture : relationOf(ported);
        if (auto counterpart = foreign ? counterpartOf(catalog, written, to) : std::nullopt) {
            rendition = {.target = target,
                         .relation = Relation::Counterpart,
                         .trace = std::move(counterpart->trace),
                         .notes = std::move(counterpart->differences)};
            continue;
        }
        if (!ported) {
            rendition.notes.push_back(std::move(ported.error().reason));
            rendition.offer = std::move(ported.error().offer);
            continue;
        }
        Trace traced = trace(to, ported->assembled, written.context);
        rendition.sameBits = traced.bytes == written.bytes;
        rendition.swapped = ported->swapped;
        rendition.notes = std::move(ported->notes);
        rendition.notes.insert(rendition.notes.end(), traced.notes.begin(), traced.notes.end());
        rendition.trace = std::move(traced);
    }
    return renditions;
}

const Target* detectTarget(const Catalog& catalog, std::span<const Target* const> candidates,
                           std::span<const std::string_view> statements) {
    const Target* best = nullptr;
    ptrdiff_t mostAccepted = -1;
    for (const Target* candidate : candidates) {
        if (candidates.size() == 1) return candidate;
        const Isa& isa = catalog.isa(*candidate);
        const ptrdiff_t accepted = std::ranges::count_if(
            statements, [&](std::string_view statement) { return tryAssemble(isa, statement).has_value(); });
        if (accepted > mostAccepted || (accepted == mostAccepted && candidate > best)) {
            best = candidate;
            mostAccepted = accepted;
        }
    }
    return best;
}

const Dialect* dialectOf(const Catalog& catalog, std::span<const Reading> readings) {
    // Those that are shown are likely to be loaded already.
    for (const bool shown : {true, false}) {
        for (const auto& [dialect, statement] : readings) {
            const std::string folded = fold(statement);
            const std::string_view head = Scanner(statement, folded).peekWord();
            for (const Target& target : catalog.targets()) {
                if (target.shownByDefault != shown || !target.chip.empty() ||
                    target.dialect.architecture != dialect->architecture)
                    continue;
                const Isa& isa = catalog.isa(target);
                if (!isa.formsSpelled(head).empty()) return dialect;
                if (!isa.hasMnemonicOperands()) continue;
                const auto assembled = assemble(isa, statement);
                if (assembled || assembled.error().closest != nullptr) return dialect;
            }
        }
    }
    return nullptr;
}

}  // namespace isax
