#include "core/program/port_program.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/codec/trace.h"

namespace isax {
namespace {

/// A branch written as a number, which must follow its target if the code between them changes size.
struct CountedBranch {
    size_t line;  ///< Indexes PortedProgram::lines.
    uint64_t target;
    std::string operand;
};

bool namesASymbol(const Context& context, std::string_view operand, const Isa& isa) {
    const std::string folded = fold(operand);
    Instruction none;
    Parser parser(isa, Scanner(operand, folded), none, context, Notation::Native, false);
    const std::optional<Value> value =
        parser.atExpression() || parser.atName() ? parser.symbolic() : std::nullopt;
    return value && value->late && (value->section != Value::kExternal || operand.contains('@'));
}

class Porter {
public:
    Porter(const Catalog& catalog, const Program& program, const Isa& to)
        : catalog_(catalog), program_(program), to_(to) {}

    PortedProgram port(const std::stop_token& stop) {
        for (const Placed& statement : program_.statements()) {
            if (stop.stop_requested()) return {};
            if (statement.kind == Placed::Kind::Instruction && !statement.refused) addInstruction(statement);
            if (!fold(program_.textOf(statement)).contains("align") && statement.kind == Placed::Kind::Data) {
                warn(statement, "data among the code is copied, not ported");
            }
        }
        if (!program_.metadata().empty()) {
            warn(program_.metadata().front(),
                 "metadata is copied, not ported: check this and the directives like it");
        }
        render();
        if (!branches_.empty()) followBranches();
        return std::move(result_);
    }

private:
    void warn(const Placed& statement, std::string message) {
        if (&program_.isa() != &to_)
            result_.warnings.push_back({Remark::Severity::Warning, statement, {{{}, std::move(message)}}});
    }

    void addInstruction(const Placed& statement) {
        const Program::Scope scope(program_, statement);
        const std::string text = scope.expand(program_.textOf(statement));
        const auto assembled = scope.assemble(program_.textOf(statement));
        if (!assembled) return;
        const Context bare{statement.address, statement.block};
        auto ported = isax::port(catalog_, program_.isa(), assembled->instruction, to_, bare);
        result_.lines.push_back({statement});
        texts_.emplace_back(program_.textOf(statement));
        if (!ported) return giveUp(result_.lines.size() - 1, std::move(ported.error()));

        result_.lines.back().notes = std::move(ported->notes);
        const std::optional<Assembled> unchanged = tryAssemble(to_, text, scope.context());
        const bool same =
            !ported->rewritten && !ported->renamed && unchanged && unchanged->bits == ported->assembled.bits;
        const Trace printed = same ? Trace{} : trace(to_, ported->assembled, bare);
        std::string rewritten = printed.text;

        // Backwards, so that replacing one operand leaves the places of the others.
        const std::vector<Operand>& operands = assembled->instruction.layout->operands;
        std::map<uint32_t, std::pair<uint32_t, std::string_view>, std::greater<>> symbolic;
        for (const Operand& operand : operands) {
            const TextSpan span = assembled->spans.operands[operand.index];
            const bool named = !span.empty() && (span.contains(assembled->unresolved.end - 1) ||
                                                 namesASymbol(scope.context(), span.in(text), to_));
            const auto target = program_.isa().kindOf(operand).branchTarget(assembled->instruction, operand,
                                                                            statement.address);
            if (target && !named) branches_.push_back({result_.lines.size() - 1, *target, operand.name});
            const auto there = std::ranges::find(
                printed.operands, counterpartOf(operand.name, ported->swapped), &TracedOperand::name);
            if (named && there != printed.operands.end())
                symbolic[there->text.begin] = {there->text.end, span.in(text)};
        }
        for (const auto& [begin, written] : symbolic)
            rewritten.replace(begin, written.first - begin, written.second);
        if (!same) texts_.back() = std::move(rewritten);
    }

    [[nodiscard]] std::string counterpartOf(const std::string& operand, bool swapped) const {
        for (const auto& [first, second] : to_.dialect().commutedOperands) {
            if (swapped && (operand == first || operand == second)) return operand == first ? second : first;
        }
        return operand;
    }

    void giveUp(size_t index, NoPort why) {
        PortedProgram::Line& line = result_.lines[index];
        std::string message = fmt::format("{}: {}", program_.textOf(line.source), why.reason);
        std::ranges::replace(message, '"', '\'');
        texts_[index] = fmt::format(".error \"{}\"", message);
        line.missing = std::move(why);
    }

    void render() {
        const std::string_view source = program_.source();
        result_.text.clear();
        size_t copied = 0;
        for (size_t index = 0; index < texts_.size(); ++index) {
            PortedProgram::Line& line = result_.lines[index];
            result_.text += source.substr(copied, line.source.offset - copied);
            line.offset = static_cast<uint32_t>(result_.text.size());
            result_.text += texts_[index];
            copied = line.source.offset + line.source.length;
        }
        result_.text += source.substr(copied);
    }

    void followBranches() {
        const std::string draft = result_.text;
        const Program laidOut(to_, draft, program_.options());
        std::map<uint32_t, const Placed*> byOffset;
        for (const Placed& statement : laidOut.statements()) byOffset.emplace(statement.offset, &statement);
        // Where each instruction's start and end have moved to.
        std::map<std::pair<int32_t, uint64_t>, uint64_t> moved;
        for (const PortedProgram::Line& line : result_.lines) {
            if (line.missing || !byOffset.contains(line.offset)) continue;
            const Placed& now = *byOffset[line.offset];
            moved[{line.source.section, line.source.address}] = now.address;
            moved[{line.source.section, line.source.address + line.source.size}] = now.address + now.size;
        }
        for (const CountedBranch& branch : branches_) {
            const PortedProgram::Line& line = result_.lines[branch.line];
            if (!byOffset.contains(line.offset)) continue;
            // A target outside the program keeps its distance from the nearest end.
            const int32_t section = line.source.section;
            auto anchor =
                moved.lower_bound({section, static_cast<int64_t>(branch.target) < 0 ? 0 : branch.target});
            if (anchor == moved.end() || anchor->first.first != section) --anchor;
            retarget(branch, *byOffset[line.offset], anchor->second + (branch.target - anchor->first.second));
        }
        render();
    }

    void retarget(const CountedBranch& branch, const Placed& now, uint64_t target) {
        std::string& text = texts_[branch.line];
        const Placed& before = result_.lines[branch.line].source;
        const auto distance = static_cast<int64_t>(target - now.address);
        const std::optional<Assembled> assembled = tryAssemble(to_, text, {now.address, now.block});
        if (target - now.address == branch.target - before.address) return;
        if (!assembled)
            return giveUp(branch.line,
                          {"The code that it jumps over changes size; give its target a label."});
        const TextSpan span =
            assembled->spans.operands[assembled->instruction.layout->findOperand(branch.operand)->index];
        text.replace(span.begin, span.end - span.begin, fmt::format(".{:+}", distance));
        result_.lines[branch.line].notes.emplace_back(
            "The code that it jumps over changes size, so its offset does too.");
    }

    const Catalog& catalog_;
    const Program& program_;
    const Isa& to_;
    PortedProgram result_;
    std::vector<std::string> texts_;  ///< Parallels the lines.
    std::vector<CountedBranch> branches_;
};

}  // namespace

PortedProgram portProgram(const Catalog& catalog, const Program& program, const Isa& to,
                          const std::stop_token& stop) {
    return Porter(catalog, program, to).port(stop);
}

}  // namespace isax
