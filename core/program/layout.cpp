#include <fmt/core.h>

#include <algorithm>

#include "core/program/data_directives.h"

namespace isax {
namespace {

using Severity = Remark::Severity;

/// False if the padding alone is more than a program may hold.
bool placeGaps(Program::State& program) {
    uint64_t total = 0;
    for (Section& section : program.sections) {
        uint32_t before = 0;
        for (Gap& gap : section.gaps) {
            Placed& statement = gap.statement;
            statement.address = gap.settledBytes + before;
            if (gap.kind == Gap::Kind::Alignment) {
                const uint32_t padding = (0 - statement.address) % gap.boundary;
                total += padding;
                statement.size = padding <= gap.mostPadding && total <= kLargestProgram ? padding : 0;
            }
            before += statement.size;
        }
        total += section.alignment;
    }
    return total <= kLargestProgram;
}

/// Assembles the gap's instruction with the addresses of this round; true if its size changed.
bool reassemble(const Program::State& program, Gap& gap) {
    const StatementSymbols symbols(program, gap.statement, false);
    Context context = symbols.context();
    context.leastSize = gap.leastSize;
    std::string expanded;
    std::string_view text = program.textOf(gap.statement);
    if (program.symbols.hasAliases()) text = expanded = program.expand(text, gap.statement);
    const std::optional<Assembled> assembled = tryAssemble(program.isa, text, context);
    gap.bytes.clear();
    if (!assembled) {
        // A label just ahead may be in range only once the instruction has its own size.
        const auto refused = assemble(program.isa, text, context);
        const Form* closest = refused ? nullptr : refused.error().closest;
        if (closest == nullptr || program.isa.layoutOf(*closest).size <= gap.statement.size) return false;
        gap.statement.size = program.isa.layoutOf(*closest).size;
        return true;
    }
    // One with something to remark on is assembled again for the words.
    if (!assembled->warned && assembled->unresolved.empty()) {
        const Code code = toCode(program.isa.dialect(), assembled->bits, assembled->instruction.size);
        gap.bytes.assign(code.bytes().begin(), code.bytes().end());
    }
    gap.leastSize = assembled->instruction.layout->size;
    return std::exchange(gap.statement.size, assembled->instruction.size) != assembled->instruction.size;
}

void relax(Program::State& program) {
    // Real code settles in a few rounds; only a contrived chain of branches needs one each.
    constexpr int kMostRounds = 100;
    const Gap* growing = nullptr;
    for (int round = 0; round == 0 || growing != nullptr; ++round) {
        if (!placeGaps(program)) {
            program.remark(Severity::Error, {.line = 1},
                           {{}, "a program's alignments may pad it by 256 MiB at most"});
            return;
        }
        if (program.options.stop.stop_requested()) return;
        if (round == kMostRounds) {
            program.remark(
                Severity::Error, growing->statement,
                {{}, "the sizes of branches did not settle in 100 rounds; write this one with .w"});
            return;
        }
        // Every gap of a round must see the same addresses, so the new sizes take effect after it.
        std::vector<std::pair<Gap*, uint32_t>> resized;
        for (Section& section : program.sections) {
            for (Gap& gap : section.gaps) {
                const uint32_t size = gap.statement.size;
                if (gap.kind != Gap::Kind::Instruction || !reassemble(program, gap)) continue;
                resized.emplace_back(&gap, std::exchange(gap.statement.size, size));
            }
        }
        for (const auto& [gap, size] : resized) gap->statement.size = size;
        growing = resized.empty() ? nullptr : resized.front().first;
    }
}

void fillInstruction(Program::State& program, Gap& gap) {
    const StatementSymbols symbols(program, gap.statement, false);
    Context context = symbols.context();
    context.leastSize = gap.leastSize;
    const std::string text = program.expand(program.textOf(gap.statement), gap.statement);
    auto assembled = assemble(program.isa, text, context);
    if (!assembled) {
        gap.statement.refused = true;
        program.remarks.push_back({Severity::Error, gap.statement, std::move(assembled.error()), true});
        return;
    }
    program.remarkOn(gap.statement, text, *assembled);
    const Code code = toCode(program.isa.dialect(), assembled->bits, assembled->instruction.size);
    gap.bytes.assign(code.bytes().begin(), code.bytes().end());
}

void fillData(Program::State& program, Gap& gap) {
    const StatementSymbols symbols(program, gap.statement, false);
    const bool pooled = gap.kind == Gap::Kind::PoolWord;
    const std::string text = pooled ? ".long " + gap.expression : std::string(program.textOf(gap.statement));
    Arguments arguments(program.isa, text, symbols);
    Data data;
    gap.statement.refused = !readData(arguments, data);
    gap.bytes = std::move(data.bytes);
    const TextSpan whole{0, gap.statement.length};
    if (gap.statement.refused) {
        program.remark(Severity::Error, gap.statement,
                       {pooled ? whole : arguments.failure().span, arguments.failure().message});
    } else if (!data.unresolved.empty()) {
        program.remark(Severity::Warning, gap.statement,
                       {pooled ? whole : data.unresolved, unresolvedNote(data.unresolved.in(text))});
    }
}

void appendPadding(const Dialect& dialect, const Gap& gap, std::span<const uint8_t> noOp,
                   std::vector<uint8_t>& bytes) {
    const std::span<const uint8_t> pattern = gap.bytes.empty() ? noOp : gap.bytes;
    const size_t end = bytes.size() + gap.statement.size;
    // LLVM puts the odd bytes before words and after halfwords.
    if (!pattern.empty() && dialect.unitBytes != 2)
        bytes.resize(bytes.size() + gap.statement.size % pattern.size());
    while (!pattern.empty() && bytes.size() + pattern.size() <= end)
        bytes.insert(bytes.end(), pattern.begin(), pattern.end());
    bytes.resize(end);
}

void fillGaps(Program::State& program, Section& section) {
    if (section.gaps.empty() || !section.isCode) return;
    const Dialect& dialect = program.isa.dialect();
    std::vector<uint8_t> whole;
    whole.reserve(section.addressOf(
        {0, static_cast<uint32_t>(section.bytes.size()), static_cast<uint32_t>(section.gaps.size())}));
    std::optional<Code> noOp;
    auto copied = section.bytes.begin();
    for (Gap& gap : section.gaps) {
        whole.insert(whole.end(), copied, section.bytes.begin() + gap.settledBytes);
        copied = section.bytes.begin() + gap.settledBytes;
        if (gap.kind == Gap::Kind::Alignment) {
            if (!noOp) {
                const std::optional<Assembled> padding = tryAssemble(program.isa, dialect.padding);
                noOp = padding ? toCode(dialect, padding->bits, padding->instruction.size) : Code{};
            }
            appendPadding(dialect, gap, noOp->bytes(), whole);
            continue;
        }
        if (gap.kind != Gap::Kind::Instruction) {
            fillData(program, gap);
        } else if (gap.bytes.empty()) {
            fillInstruction(program, gap);
        }
        gap.bytes.resize(gap.statement.size);
        whole.insert(whole.end(), gap.bytes.begin(), gap.bytes.end());
    }
    whole.insert(whole.end(), copied, section.bytes.end());
    section.bytes = std::move(whole);
}

void addressStatements(Program::State& program) {
    std::vector<uint32_t> gapsPassed(program.sections.size());
    for (Placed& statement : program.statements) {
        const Section& section = program.sections[statement.section];
        uint32_t& passed = gapsPassed[statement.section];
        while (passed < section.gaps.size() && !section.gaps[passed].listed) ++passed;
        if (statement.size == 0) {
            statement = section.gaps[passed++].statement;
        } else {
            statement.address = section.addressOf({statement.section, statement.address, passed});
        }
    }
    std::erase_if(program.statements, [](const Placed& statement) { return statement.size == 0; });
}

}  // namespace

void layOut(Program::State& program) {
    relax(program);
    if (program.options.stop.stop_requested()) {
        program.statements.clear();
        return;
    }
    for (Section& section : program.sections) fillGaps(program, section);
    addressStatements(program);
    std::ranges::stable_sort(program.remarks, {}, [](const Remark& remark) { return remark.where.offset; });
}

}  // namespace isax
