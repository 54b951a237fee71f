#include "core/editing/statement_report.h"

#include "core/analysis/advice.h"
#include "core/analysis/side_by_side.h"
#include "core/editing/decoded_view.h"
#include "core/input/hex.h"

namespace isax {
namespace {

constexpr const char* kRefused = "refused";
constexpr const char* kUnresolved = "unresolved";
constexpr const char* kAcceptedElsewhere = "assembles here";

}  // namespace

StatementReport::StatementReport(const Buffer& buffer, size_t line,
                                 const AssemblyBuffer::Statement& statement)
    : buffer_(buffer),
      line_(line),
      span_(statement.span),
      isa_(*statement.isa),
      context_(statement.context),
      lasting_(statement.lastingContext()),
      text_(statement.text),
      expanded_(text_ != span_.in(buffer.line(line))),
      result_(assemble(isa_, text_, context_)) {}

bool StatementReport::related(const Target& target) const {
    return target.dialect.architecture == isa_.dialect().architecture;
}

std::optional<Suggestion> StatementReport::suggest(const std::optional<Fix>& fix) const {
    if (!fix) return std::nullopt;
    return Suggestion{fix->label, {line_, span_, fix->statement}};
}

Problem StatementReport::refusal() const {
    const Diagnostic advice = advise(buffer_.catalog(), isa_, text_, context_, result_.error());
    Problem problem{
        .target = buffer_.catalog().findTarget(isa_.target().name),
        .line = line_,
        .span = expanded_ ? span_ : TextSpan{span_.begin + advice.span.begin, span_.begin + advice.span.end},
        .message = advice.message,
        .fix = suggest(advice.fix)};
    for (const std::string& name : advice.worksOn) {
        if (const Target* target = buffer_.catalog().findTarget(name)) problem.worksOn.push_back(target);
    }
    return problem;
}

Verdict StatementReport::verdictOn(const Target& target, std::vector<Problem>& problems) const {
    if (!related(target)) return verdictOf(Relation::OtherArchitecture);
    const Isa& other = buffer_.catalog().isa(target);
    if (!result_) {
        return tryAssemble(other, text_, context_) ? Verdict{Mark::Same, kAcceptedElsewhere}
                                                   : Verdict{Mark::Failed, kRefused};
    }
    if (&other == &isa_) {
        if (!result_->unresolved.empty()) return {Mark::Doubtful, kUnresolved};
        if (result_->warning.empty()) return verdictOf(Relation::AsWritten);
        return {Mark::Doubtful, "warning"};
    }
    const auto ported = port(buffer_.catalog(), isa_, result_->instruction, other, context_);
    if (!ported) problems.push_back({Problem::Severity::Note, &target, line_, span_, ported.error().reason});
    return verdictOf(relationOf(ported));
}

void StatementReport::addTo(LineSummary& summary) const {
    if (result_) {
        if (!summary.margin.empty()) summary.margin += "  ";
        summary.margin += hexBytes(toCode(isa_.dialect(), result_->bits, result_->instruction.size).bytes());
        if (!result_->unresolved.empty()) summary.margin += std::string(" ") + kUnresolved;
        if (!result_->warning.empty()) {
            summary.problems.push_back({Problem::Severity::Warning,
                                        buffer_.catalog().findTarget(isa_.target().name), line_, span_,
                                        result_->warning});
        }
    } else {
        summary.problems.push_back(refusal());
    }
    summary.verdicts.resize(buffer_.shown().size());
    for (size_t index = 0; index < summary.verdicts.size(); ++index) {
        Verdict verdict = verdictOn(*buffer_.shown()[index], summary.problems);
        if (verdict.mark >= summary.verdicts[index].mark) summary.verdicts[index] = std::move(verdict);
    }
}

TargetView StatementReport::refusedView(const Target& target, const Problem& problem) const {
    if (!related(target)) return {&target, verdictOf(Relation::OtherArchitecture)};
    if (&target == problem.target)
        return {&target, {Mark::Failed, kRefused}, {}, false, {problem.message}, problem.fix};
    const Isa& other = buffer_.catalog().isa(target);
    const auto result = assemble(other, text_, context_);
    if (!result) return {&target, {Mark::Failed, kRefused}, {}, false, {result.error().diagnostic.message}};
    return {&target,
            {Mark::Same, kAcceptedElsewhere},
            std::make_shared<const Annotated>(annotate(trace(other, *result, lasting_, text_)))};
}

Inspection StatementReport::inspection() const {
    Inspection result{.line = line_, .span = span_, .home = buffer_.catalog().findTarget(isa_.target().name)};
    // The summary holds the advice already, and an editor is about to ask for it.
    for (const Problem& problem : buffer_.summary(line_).problems) {
        const bool own = span_.begin <= problem.span.begin && problem.span.begin <= span_.end;
        if (own && problem.severity != Problem::Severity::Note) result.problem = problem;
    }
    if (!result_) {
        if (!result.problem) result.problem = refusal();
        for (const Target* target : buffer_.shown())
            result.views.push_back(refusedView(*target, *result.problem));
        return result;
    }
    Annotated written = annotate(trace(isa_, *result_, lasting_, text_));
    if (expanded_) written.source.clear();
    result.written = std::make_shared<const Annotated>(std::move(written));
    const std::string& unresolved = result.written->trace.unresolved;
    for (Rendition& rendition : sideBySide(buffer_.catalog(), result.written->trace, buffer_.shown())) {
        TargetView view{rendition.target,   verdictOf(rendition.relation), {},
                        rendition.sameBits, std::move(rendition.notes),    suggest(rendition.offer)};
        if (rendition.relation == Relation::AsWritten) {
            view.instruction = result.written;
            view.sameBits = false;
            if (!unresolved.empty()) view.verdict = {Mark::Doubtful, kUnresolved};
        } else if (rendition.relation == Relation::Counterpart) {
            view.instruction = std::make_shared<const Annotated>(annotate(std::move(*rendition.trace)));
        } else if (rendition.trace) {
            // The same text, where it means the same, shows the symbol by name and not as its placeholder.
            const Isa& other = *rendition.trace->isa;
            const auto named = unresolved.empty() ? std::nullopt : tryAssemble(other, text_, context_);
            if (named && named->bits == rendition.trace->bits) {
                rendition.trace = trace(other, *named, lasting_, text_);
            } else if (!unresolved.empty()) {
                view.notes.push_back("The number stands for " + unresolved + ", which is unresolved.");
            }
            view.instruction = std::make_shared<const Annotated>(
                annotate(std::move(*rendition.trace), result.written.get(), rendition.swapped));
        }
        // An offer is in the other target's words, so it is told, and only applied if it assembles here.
        if (view.offer && !tryAssemble(isa_, view.offer->edit.text, context_)) {
            view.notes.push_back("Closest: " + view.offer->edit.text + " (" + view.offer->label + ")");
            view.offer.reset();
        }
        result.views.push_back(std::move(view));
    }
    return result;
}

}  // namespace isax
