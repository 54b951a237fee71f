#include "core/editing/assembly_buffer.h"

#include <fmt/core.h>

#include <utility>

#include "core/analysis/side_by_side.h"
#include "core/catalog/target_lists.h"
#include "core/editing/bit_edits.h"
#include "core/editing/buffer_program.h"
#include "core/editing/statement_report.h"
#include "core/input/hex.h"
#include "core/input/statements.h"

namespace isax {
namespace {

/// A text up to this long is assembled whole within a keystroke.
constexpr size_t kShortText = 500;
/// More lines than this are not read while the user waits.
constexpr size_t kLongEdit = 2000;
constexpr size_t kShownDataBytes = 12;

/// The instructions of a line, by its shape alone: past their labels, and without directives.
std::vector<TextSpan> instructionSpans(const Dialect& dialect, std::string_view line) {
    std::vector<TextSpan> spans;
    for (StatementReader reader(dialect, line); reader.next();) {
        const TextSpan span = pastLabels(line, reader.span());
        if (span.empty()) continue;
        if (!isDirective(span.in(line))) spans.push_back(span);
    }
    return spans;
}

/// Puts back the labels and symbols of the statement that was `written`, wherever they still give `bits`.
std::string keepingNames(const AssemblyBuffer::Statement& statement, const Trace& written,
                         const Trace& changed) {
    std::string text = changed.text;
    if (tryAssemble(*statement.isa, statement.text, statement.lastingContext())) return text;
    std::vector<TracedOperand> operands = changed.operands;
    std::ranges::sort(operands, std::greater{}, [](const TracedOperand& each) { return each.text.begin; });
    for (const TracedOperand& operand : operands) {
        const auto before = std::ranges::find(written.operands, operand.name, &TracedOperand::name);
        if (operand.text.empty() || before == written.operands.end() || before->source.empty()) continue;
        std::string named = text;
        named.replace(operand.text.begin, operand.text.end - operand.text.begin,
                      before->source.in(statement.text));
        const auto assembled = tryAssemble(*statement.isa, named, statement.context);
        if (assembled && assembled->bits == changed.bits) text = std::move(named);
    }
    return text;
}

Block blockAfter(const Isa& isa, std::string_view statement, const Context& context) {
    const auto result = assemble(isa, statement, context);
    return result ? result->next.block : result.error().next.block;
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
    targetsChanged();
}

void AssemblyBuffer::targetsChanged() {
    bool widened = false;
    for (Architecture& architecture : architectures_) {
        uint64_t voters = 0;
        for (size_t index = 0; index < architecture.targets.size(); ++index) {
            const Target* target = architecture.targets[index];
            const bool inUse = target == chosen() || std::ranges::contains(shown(), target);
            if (inUse || isEveryday(catalog().targets(), *target)) voters |= uint64_t{1} << index;
        }
        widened |= (voters & ~std::exchange(architecture.voters, voters)) != 0;
    }
    const bool putOff = lineCount() > kLongEdit;
    unread_ = unread_ || (widened && putOff);
    for (size_t index = 0; widened && !putOff && revision_ != 0 && index < states_.size(); ++index) {
        assembleLine(index, index == 0 ? LineState{} : states_[index - 1]);
    }
    if (!detect(false) && revision_ != 0 && !unread_) return;
    if (!putOff) return catchUpNow();
    ++revision_;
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
    bool codeless = false;
    std::vector<Reading> readings;
    for (size_t step = 0; step < architectures_.size(); ++step) {
        const auto candidate = static_cast<uint8_t>((previous.architecture + step) % architectures_.size());
        const Dialect& dialect = architectures_[candidate].targets[0]->dialect;
        if (!StatementReader(dialect, text).next()) {
            commentOf = commentOf.value_or(candidate);
        } else if (const std::vector<TextSpan> spans = instructionSpans(dialect, text); spans.empty()) {
            codeless = true;
        } else {
            readings.emplace_back(&dialect, spans.front().in(text));
        }
    }
    const Dialect* known = commentOf ? nullptr : dialectOf(catalog(), readings);
    state.known = known != nullptr;
    while (state.known && &architectures_[state.architecture].targets[0]->dialect != known)
        state.architecture = static_cast<uint8_t>((state.architecture + 1) % architectures_.size());
    // A line that is all comment in any dialect is one, even if an instruction follows the marker.
    state.blank = commentOf.has_value();
    state.hasCode = !state.blank && (state.known || !codeless);
    if (commentOf) state.architecture = *commentOf;
    return state;
}

void AssemblyBuffer::assembleLine(size_t index, const LineState& previous) {
    LineState state = classify(code(index), previous);
    state.after = state.before;
    const Architecture& architecture = architectures_[state.architecture];
    const std::vector<TextSpan> spans = instructionSpans(architecture.targets[0]->dialect, code(index));
    for (size_t target = 0; state.hasCode && target < architecture.targets.size(); ++target) {
        if (!architecture.hasVote(target)) continue;
        const Isa& isa = catalog().isa(*architecture.targets[target]);
        Context context{.block = state.before};
        bool accepted = true;
        for (const TextSpan span : spans) {
            const auto assembled = tryAssemble(isa, span.in(code(index)), context);
            accepted = accepted && assembled;
            if (assembled) {
                context.block = assembled->next.block;
            } else if (target == architecture.home) {
                context.block = blockAfter(isa, span.in(code(index)), context);
            }
        }
        if (accepted) state.acceptedBy |= uint64_t{1} << target;
        if (target == architecture.home) state.after = context.block;
    }
    count(states_[index], -1);
    count(state, 1);
    state.programLine = states_[index].programLine;
    state.owner = likelyOwner(state);
    state.listed = std::move(states_[index].listed);
    states_[index] = std::move(state);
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
    const uint32_t programLine = states_[std::min(first, states_.size() - 1)].programLine;
    for (LineState& state : std::span(states_).subspan(first, removed)) count(std::exchange(state, {}), -1);
    resizeRange(states_, first, removed, added);
    for (LineState& state : std::span(states_).subspan(first, added)) state.programLine = programLine;
    ++revision_;
    unread_ = !workerStop_ && (added > kLongEdit || (unread_ && added < lineCount()));
    if (unread_ && added > kShortText) return;
    const bool wasListing = listing_;
    const bool whole = lineCount() <= kShortText;
    if (whole || listing_ || added > 2) readListing(whole ? 0 : first, whole ? lineCount() : added);
    if (whole && (wasListing || listing_)) {
        // One line can change how the columns of all are read.
        first = 0;
        added = lineCount();
    }
    for (size_t index = first; index < states_.size(); ++index) {
        const LineState previous = index == 0 ? LineState{} : states_[index - 1];
        const LineState& state = states_[index];
        const bool settled =
            state.before == previous.after && (state.known || state.architecture == previous.architecture);
        if (index >= first + added && (settled || unread_)) break;
        if (workerStop_ && workerStop_->stop_requested()) return;
        assembleLine(index, previous);
    }
    // Text that is mostly new has taken longer to read than it takes to assemble, and has no names to use.
    const bool mostlyNew = added * 2 > lineCount();
    if ((detect(!allNew) && lineCount() <= kLongEdit) || mostlyNew || whole) catchUpNow();
}

// The rule of detectTarget, on running counts. While the user types, a tie keeps the target that there is:
// otherwise the whole buffer would change its meaning whenever its one telling line was half typed.
bool AssemblyBuffer::detect(bool keepOnTie) {
    bool changed = false;
    for (Architecture& architecture : architectures_) {
        const std::vector<size_t>& votes = architecture.votes;
        size_t best = 0;
        for (size_t target = 0; target < votes.size(); ++target) {
            if (architecture.hasVote(target) && votes[target] >= votes[best]) best = target;
        }
        if (keepOnTie && architecture.hasVote(architecture.home) && votes[architecture.home] == votes[best])
            best = architecture.home;
        const auto pinned = std::ranges::find(architecture.targets, chosen());
        if (pinned != architecture.targets.end()) best = pinned - architecture.targets.begin();
        changed = std::exchange(architecture.home, best) != best || changed;
    }
    if (changed) forgetSummaries();
    return changed;
}

const Isa& AssemblyBuffer::isaOf(size_t index) const {
    const Architecture& architecture = architectures_[states_[index].owner];
    return catalog().isa(*architecture.targets[architecture.home]);
}

bool AssemblyBuffer::hasError(size_t index) const {
    const LineState& state = states_[index];
    if (!state.placed) {
        const bool accepted = ((state.acceptedBy >> architectures_[state.architecture].home) & 1U) != 0;
        return state.hasCode && !accepted &&
               std::ranges::contains(summary(index).problems, Problem::Severity::Error, &Problem::severity);
    }
    return std::ranges::contains(architectures_[state.owner].program->remarksOn(state.programLine),
                                 Remark::Severity::Error, &Remark::severity);
}

AssemblyBuffer::Statement AssemblyBuffer::statementIn(size_t index, TextSpan span,
                                                      const Placed& place) const {
    struct Names {
        Names(std::shared_ptr<const BufferProgram> program, const Placed& place)
            : owner(std::move(program)), scope(owner->program(), place) {}
        std::shared_ptr<const BufferProgram> owner;
        Program::Scope scope;
    };
    const LineState& state = states_[index];
    const auto names = std::make_shared<const Names>(architectures_[state.owner].program, place);
    const std::string_view text = state.placed ? names->owner->program().textOf(place) : span.in(code(index));
    // A listing's branch target is rewritten in fewer characters, and an edit must replace them all.
    for (uint32_t end = span.end; state.listed && end < state.listed->size() && code(index)[end] == ' ';
         ++end) {
        if (code(index)[end] != line(index)[end]) span.end = end + 1;
    }
    Statement statement{span, &isaOf(index), names->scope.context(), names->scope.expand(text), names};
    if (state.placed && !place.refused) {
        // A branch that had to grow stays long, even if it would now just reach in its short form.
        const auto shortest = tryAssemble(*statement.isa, statement.text, statement.context);
        if (shortest && shortest->instruction.size < place.size)
            statement.context.leastSize = static_cast<uint8_t>(place.size);
    }
    return statement;
}

std::vector<AssemblyBuffer::Statement> AssemblyBuffer::statementsOn(size_t index) const {
    const LineState& state = states_[index];
    const BufferProgram* program = architectures_[state.owner].program.get();
    std::vector<Statement> statements;
    if (state.placed) {
        for (const Placed& place : program->statementsOn(state.programLine)) {
            if (place.kind == Placed::Kind::Instruction)
                statements.push_back(statementIn(index, program->spanOf(place), place));
        }
        return statements;
    }
    if (!state.hasCode) return statements;
    const Isa& isa = isaOf(index);
    for (const TextSpan span : instructionSpans(isa.dialect(), code(index))) {
        Statement statement = program != nullptr
                                  ? statementIn(index, span, program->placeAt(state.programLine))
                                  : Statement{span, &isa, {}, std::string(span.in(code(index)))};
        statement.context.block = statements.empty()
                                      ? state.before
                                      : blockAfter(isa, statements.back().text, statements.back().context);
        statements.push_back(std::move(statement));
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
    const LineState& state = states_[index];
    const Dialect& dialect =
        architectures_[state.blank ? state.architecture : state.owner].targets[0]->dialect;
    std::vector<Token> found = tokenize(dialect, code(index));
    const auto columns = static_cast<uint32_t>(found.empty() ? line(index).size() : found.front().span.begin);
    if (state.listed) found.insert(found.begin(), {{0, columns}, Token::Kind::Comment});
    return found;
}

LineSummary AssemblyBuffer::summarize(size_t index) const {
    LineSummary result;
    for (const Statement& statement : statementsOn(index))
        StatementReport(*this, index, statement).addTo(result);
    if (states_[index].placed) addRemarks(index, result);
    return result;
}

// What only the whole program knows: the bytes of data, and faults outside any one instruction.
void AssemblyBuffer::addRemarks(size_t index, LineSummary& summary) const {
    const LineState& state = states_[index];
    const Architecture& architecture = architectures_[state.owner];
    const BufferProgram& program = *architecture.program;
    for (const Placed& place : program.statementsOn(state.programLine)) {
        if (place.kind != Placed::Kind::Data || place.refused) continue;
        const std::span<const uint8_t> bytes = program.program().bytesOf(place);
        if (!summary.margin.empty()) summary.margin += "  ";
        summary.margin += hexBytes(bytes.first(std::min(bytes.size(), kShownDataBytes)));
        if (bytes.size() > kShownDataBytes) summary.margin += fmt::format(" … {} bytes", bytes.size());
    }
    for (const Remark& remark : program.remarksOn(state.programLine)) {
        const auto severity = remark.severity == Remark::Severity::Error ? Problem::Severity::Error
                                                                         : Problem::Severity::Warning;
        const TextSpan span = program.spanOf(remark.where);
        const bool told = std::ranges::any_of(summary.problems, [&](const Problem& problem) {
            return problem.severity == severity && span.begin <= problem.span.begin &&
                   problem.span.begin <= span.end;
        });
        if (told) continue;
        summary.problems.push_back({severity, architecture.targets[architecture.home], index, span,
                                    remark.refusal.diagnostic.message});
    }
}

Inspection AssemblyBuffer::inspect(size_t index, uint32_t column) const {
    const auto statement = statementAt(index, column);
    if (statement) return StatementReport(*this, index, *statement).inspection();
    const std::vector<Problem>& problems = summary(index).problems;
    return {.line = index, .problem = problems.empty() ? std::nullopt : std::optional(problems.front())};
}

std::expected<std::vector<Trace>, std::string> AssemblyBuffer::instructionsOn(size_t index) const {
    if (unread_) return std::unexpected("The text is still being read.");
    std::vector<Trace> traces;
    for (const Statement& statement : statementsOn(index)) {
        const auto result = assemble(*statement.isa, statement.text, statement.context);
        if (!result) return std::unexpected(result.error().diagnostic.message);
        traces.push_back(trace(*statement.isa, *result, statement.lastingContext(), statement.text));
    }
    return traces;
}

std::expected<Rewrite, std::string> AssemblyBuffer::rewrite(const Inspection& inspection, const Trace& shown,
                                                            const Bits& bits) const {
    return replace(inspection, shown, withBits(shown, bits));
}

std::expected<Rewrite, std::string> AssemblyBuffer::replace(const Inspection& inspection, const Trace& shown,
                                                            const Trace& changed) const {
    const auto assembled = tryAssemble(*shown.isa, changed.text, shown.context);
    if (!assembled || (changed.text == shown.text && changed.status != Status::Valid)) {
        return std::unexpected(fmt::format("No assembly has these bits: {}", changed.reason));
    }
    const auto statement = statementAt(inspection.line, inspection.span.begin);
    const auto textOf = [&](const Trace& own) {
        return statement && inspection.written ? keepingNames(*statement, inspection.written->trace, own)
                                               : own.text;
    };
    Rewrite result{{{inspection.line, inspection.span, changed.text}}, changed.text};
    const Isa& home = catalog().isa(*inspection.home);
    if (&home == shown.isa) result.result = result.edits[0].text = textOf(changed);
    if (changed.status != Status::Valid && result.result == changed.text)
        result.result += fmt::format(" (other bits follow: {})", changed.reason);
    if (&home == shown.isa || !inspection.written) return result;

    // The line stays written for its own target, or the rest of the buffer would change its meaning.
    if (!inspection.written->trace.unresolved.empty()) {
        return std::unexpected(fmt::format("{} is unresolved, so edit this line on the {} card.",
                                           inspection.written->trace.unresolved, home.target().label));
    }
    const auto ported = port(catalog(), *shown.isa, assembled->instruction, home, shown.context);
    if (!ported) {
        return std::unexpected(fmt::format("That is {} on {}, and this line is written for {}: {}",
                                           changed.text, shown.isa->target().label, home.target().label,
                                           ported.error().reason));
    }
    result.edits[0].text = textOf(trace(home, ported->assembled, shown.context));
    return result;
}

}  // namespace isax
