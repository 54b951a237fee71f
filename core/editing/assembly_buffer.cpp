#include "core/editing/assembly_buffer.h"

#include <fmt/core.h>

#include <utility>

#include "core/analysis/side_by_side.h"
#include "core/editing/bit_edits.h"
#include "core/editing/statement_report.h"
#include "core/input/statements.h"

namespace isax {
namespace {

Context contextAfter(const Isa& isa, std::string_view statement, const Context& context) {
    const auto result = assemble(isa, statement, context);
    return {.block = result ? result->next.block : result.error().next.block};
}

}  // namespace

AssemblyBuffer::AssemblyBuffer(const Catalog& catalog) : Buffer(catalog), states_(1) {
    for (const Target& target : catalog.targets()) {
        if (architectures_.empty() ||
            architectures_.back().targets[0]->dialect.architecture != target.dialect.architecture) {
            architectures_.emplace_back();
        }
        architectures_.back().targets.push_back(&target);
        architectures_.back().votes.push_back(0);
    }
    detect(false);
}

std::vector<const Target*> AssemblyBuffer::homes() const {
    std::vector<const Target*> targets;
    for (const Architecture& architecture : architectures_) {
        if (architecture.lines > 0) targets.push_back(architecture.targets[architecture.home]);
    }
    return targets;
}

std::vector<const Isa*> AssemblyBuffer::homeIsas() const {
    std::vector<const Isa*> isas;
    isas.reserve(architectures_.size());
    for (const Architecture& each : architectures_) isas.push_back(&catalog().isa(*each.targets[each.home]));
    return isas;
}

AssemblyBuffer::LineState AssemblyBuffer::classify(std::string_view text, const LineState& previous) const {
    LineState state{.before = previous.after, .architecture = previous.architecture};
    std::optional<uint8_t> commentOf;
    for (size_t step = 0; step < architectures_.size(); ++step) {
        const auto candidate = static_cast<uint8_t>((previous.architecture + step) % architectures_.size());
        const Dialect& dialect = architectures_[candidate].targets[0]->dialect;
        StatementReader reader(dialect, text);
        if (!reader.next()) {
            commentOf = commentOf.value_or(candidate);
        } else if (!state.known && knowsMnemonic(catalog(), dialect, reader.statement())) {
            state.known = true;
            state.architecture = candidate;
        }
    }
    // A line that is all comment in any dialect is one, even if an instruction follows the marker.
    state.hasCode = !commentOf;
    if (commentOf) state.architecture = *commentOf;
    state.known = state.known && state.hasCode;
    return state;
}

void AssemblyBuffer::assembleLine(size_t index, const LineState& previous) {
    LineState state = classify(line(index), previous);
    state.after = state.before;
    const Architecture& architecture = architectures_[state.architecture];
    for (size_t target = 0; state.hasCode && target < architecture.targets.size(); ++target) {
        const Isa& isa = catalog().isa(*architecture.targets[target]);
        Context context{.block = state.before};
        bool accepted = true;
        for (StatementReader reader(isa.dialect(), line(index)); reader.next();) {
            const auto assembled = tryAssemble(isa, reader.statement(), context);
            accepted = accepted && assembled;
            if (assembled) {
                context.block = assembled->next.block;
            } else if (target == architecture.home) {
                context = contextAfter(isa, reader.statement(), context);
            }
        }
        if (accepted) state.acceptedBy |= uint64_t{1} << target;
        if (target == architecture.home) state.after = context.block;
    }
    count(states_[index], -1);
    count(state, 1);
    states_[index] = state;
    forgetSummary(index);
    ++linesAssembled_;
}

void AssemblyBuffer::count(const LineState& state, int change) {
    if (!state.known) return;
    Architecture& architecture = architectures_[state.architecture];
    architecture.lines += change;
    for (size_t target = 0; target < architecture.votes.size(); ++target) {
        if (((state.acceptedBy >> target) & 1U) != 0) architecture.votes[target] += change;
    }
}

void AssemblyBuffer::linesReplaced(size_t first, size_t removed, size_t added) {
    const bool allNew = removed == states_.size() && removed + added > 2;
    for (LineState& state : std::span(states_).subspan(first, removed)) count(std::exchange(state, {}), -1);
    resizeRange(states_, first, removed, added);
    for (size_t index = first; index < states_.size(); ++index) {
        const LineState previous = index == 0 ? LineState{} : states_[index - 1];
        const LineState& state = states_[index];
        const bool settled =
            state.before == previous.after && (state.known || state.architecture == previous.architecture);
        if (index >= first + added && settled) break;
        assembleLine(index, previous);
    }
    detect(!allNew);
}

// The rule of detectTarget, on running counts. While the user types, a tie keeps the target that there is:
// otherwise the whole buffer would change its meaning whenever its one telling line was half typed.
void AssemblyBuffer::detect(bool keepOnTie) {
    for (Architecture& architecture : architectures_) {
        const std::vector<size_t>& votes = architecture.votes;
        size_t best = 0;
        for (size_t target = 0; target < votes.size(); ++target) {
            if (votes[target] >= votes[best]) best = target;
        }
        if (keepOnTie && votes[architecture.home] == votes[best]) best = architecture.home;
        const auto pinned = std::ranges::find(architecture.targets, chosen());
        if (pinned != architecture.targets.end()) best = pinned - architecture.targets.begin();
        if (std::exchange(architecture.home, best) != best) forgetSummaries();
    }
}

const Isa& AssemblyBuffer::isaOf(size_t index) const {
    const Architecture& architecture = architectures_[states_[index].architecture];
    return catalog().isa(*architecture.targets[architecture.home]);
}

bool AssemblyBuffer::hasError(size_t index) const {
    const LineState& state = states_[index];
    return state.hasCode && ((state.acceptedBy >> architectures_[state.architecture].home) & 1U) == 0;
}

std::vector<AssemblyBuffer::Statement> AssemblyBuffer::statementsOn(size_t index) const {
    std::vector<Statement> statements;
    if (!states_[index].hasCode) return statements;
    const Isa& isa = isaOf(index);
    Context context{.block = states_[index].before};
    for (StatementReader reader(isa.dialect(), line(index)); reader.next();) {
        if (!statements.empty()) context = contextAfter(isa, statements.back().span.in(line(index)), context);
        statements.push_back({reader.span(), &isa, context});
    }
    return statements;
}

std::optional<AssemblyBuffer::Statement> AssemblyBuffer::statementAt(size_t index, uint32_t column) const {
    std::optional<Statement> found;
    for (const Statement& statement : statementsOn(index)) {
        if (!found || statement.span.begin <= column) found = statement;
    }
    return found;
}

std::vector<Token> AssemblyBuffer::tokens(size_t index) const {
    return tokenize(architectures_[states_[index].architecture].targets[0]->dialect, line(index));
}

LineSummary AssemblyBuffer::summarize(size_t index) const {
    LineSummary result;
    for (const Statement& statement : statementsOn(index))
        StatementReport(*this, index, statement).addTo(result);
    return result;
}

Inspection AssemblyBuffer::inspect(size_t index, uint32_t column) const {
    const auto statement = statementAt(index, column);
    return statement ? StatementReport(*this, index, *statement).inspection() : Inspection{.line = index};
}

tl::expected<std::vector<Trace>, std::string> AssemblyBuffer::instructionsOn(size_t index) const {
    std::vector<Trace> traces;
    for (const Statement& statement : statementsOn(index)) {
        const auto result = assemble(*statement.isa, statement.span.in(line(index)), statement.context);
        if (!result) return tl::unexpected(result.error().diagnostic.message);
        traces.push_back(trace(*statement.isa, *result, statement.context));
    }
    return traces;
}

tl::expected<Rewrite, std::string> AssemblyBuffer::rewrite(const Inspection& inspection, const Trace& shown,
                                                           const Bits& bits) const {
    return replace(inspection, shown, withBits(shown, bits));
}

tl::expected<Rewrite, std::string> AssemblyBuffer::replace(const Inspection& inspection, const Trace& shown,
                                                           const Trace& changed) const {
    const auto assembled = tryAssemble(*shown.isa, changed.text, shown.context);
    if (!assembled || (changed.text == shown.text && changed.status != Status::Valid)) {
        return tl::unexpected(fmt::format("No assembly has these bits: {}", changed.reason));
    }
    Rewrite result{{{inspection.line, inspection.span, changed.text}}, changed.text};
    if (changed.status != Status::Valid)
        result.result += fmt::format(" (other bits follow: {})", changed.reason);

    // The line stays written for its own target, or the rest of the buffer would change its meaning.
    const Isa& home = catalog().isa(*inspection.home);
    if (&home == shown.isa || !inspection.written) return result;
    const auto ported = port(catalog(), *shown.isa, assembled->instruction, home, shown.context);
    if (!ported) {
        return tl::unexpected(fmt::format("That is {} on {}, and this line is written for {}: {}",
                                          changed.text, shown.isa->target().label, home.target().label,
                                          ported.error().reason));
    }
    result.edits[0].text = trace(home, ported->assembled, shown.context).text;
    return result;
}

}  // namespace isax
