#include "core/program/program_reader.h"

#include <fmt/core.h>

#include "core/input/statements.h"
#include "core/program/plain_runs.h"

namespace isax {

void readProgram(Program::State& program) {
    ProgramReader(program).read();
}

void ProgramReader::read() {
    enterSection(".text", true);
    const ProgramOptions& options = program_.options;
    std::vector<PlainRun> runs;
    if (!options.keepStatements && !options.eachLine)
        runs = assemblePlainRuns(program_.isa, program_.text, options.stop);
    auto run = runs.begin();
    uint32_t number = 0;
    for (LineReader lines(program_.text); !ended_ && !options.stop.stop_requested() && lines.next();) {
        const auto offset = static_cast<uint32_t>(lines.line().data() - program_.text.data());
        while (run != runs.end() && run->begin < offset) ++run;
        if (run != runs.end() && run->begin == offset && !block_.open() && skippingTo_.empty() &&
            !program_.symbols.hasAliases()) {
            section().isCode = true;
            addSettled({}, std::exchange(run->bytes, {}));
            number += run->lines;
            lines = LineReader(program_.text.substr(run->end));
            continue;
        }
        readLine(++number, lines.line());
        if (!options.eachLine) continue;
        finishUnit();
        sectionsByName_.clear();
        enterSection(".text", true);
    }
    finishUnit();
}

void ProgramReader::readLine(uint32_t number, std::string_view line) {
    const auto start = static_cast<uint32_t>(line.data() - program_.text.data());
    if (!skippingTo_.empty()) {
        const std::string folded = fold(line);
        const std::string_view rest = std::string_view(folded).substr(Scanner(line, folded).tokenStart());
        if (rest.starts_with(skippingTo_)) skippingTo_.clear();
        return;
    }
    for (StatementReader reader(program_.isa.dialect(), line); reader.next();) {
        const TextSpan span = reader.span();
        Placed statement{.line = number,
                         .offset = start + span.begin,
                         .length = span.end - span.begin,
                         .section = section_,
                         .block = block_};
        if (statement.length > kLongestLine) {
            refuse(statement, {{0, 1}, "a statement may be 1 MiB long at most"});
            continue;
        }
        readLabels(statement);
        if (statement.length == 0) continue;
        if (isDirective(program_.textOf(statement))) {
            readDirective(statement);
        } else {
            readInstruction(statement);
        }
    }
}

void ProgramReader::readLabels(Placed& statement) {
    const std::string_view labels =
        program_.textOf(statement).substr(0, labelsEnd(program_.textOf(statement)));
    for (size_t at = 0; at < labels.size();) {
        const size_t colon = labels.find(':', at);
        const std::string_view name = labels.substr(at, labels.find_first_of(" \t:", at) - at);
        define(name, {},
               {.line = statement.line,
                .offset = statement.offset + static_cast<uint32_t>(at),
                .length = static_cast<uint32_t>(name.size())});
        at = colon + 1 + leadingBlanks(labels.substr(colon + 1));
    }
    statement.offset += static_cast<uint32_t>(labels.size());
    statement.length -= static_cast<uint32_t>(labels.size());
}

void ProgramReader::readInstruction(Placed& statement) {
    const Isa& isa = program_.isa;
    std::string expanded;
    std::string_view text = program_.textOf(statement);
    if (program_.symbols.hasAliases()) text = expanded = program_.expand(text, statement);
    // An instruction makes code of whatever section it stands in.
    section().isCode = true;

    const StatementSymbols symbols(program_, statement, true);
    const Context context = symbols.context();
    const std::optional<Assembled> assembled = tryAssemble(isa, text, context);
    if (!block_.open()) blockOpener_ = statement;
    if (assembled && !assembled->warned && assembled->unresolved.empty() && !symbols.guessed()) {
        block_ = assembled->next.block;
        addSettled(statement, toCode(isa.dialect(), assembled->bits, assembled->instruction.size).bytes());
        return;
    }
    // A refusal waits too: a name that comes later may lift it.
    if (assembled || symbols.guessed()) {
        block_ = assembled ? assembled->next.block : block_.advanced();
    } else {
        if (!block_.open()) blockOpener_.reset();
        const auto refused = assemble(isa, text, context);
        block_ = refused ? refused->next.block : refused.error().next.block;
    }
    if (!symbols.pooledExpression().empty()) addToPool(statement, symbols);
    statement.size = isa.dialect().unitBytes;
    addGap({Gap::Kind::Instruction, statement});
}

Location ProgramReader::location() const {
    const Section& current = program_.sections[section_];
    return {section_, static_cast<uint32_t>(current.bytes.size()),
            static_cast<uint32_t>(current.gaps.size())};
}

void ProgramReader::define(std::string_view name, Definition definition, const Placed& statement) {
    definition.offset = statement.offset;
    definition.line = statement.line;
    definition.location = location();
    if (const Definition* earlier = program_.symbols.define(name, definition)) {
        refuse(statement, {{0, statement.length},
                           fmt::format("{:.60} is already defined on line {}", name, earlier->line)});
    }
}

// Until the layout is final, a listed statement's address counts only the settled bytes before it.
void ProgramReader::addSettled(Placed statement, std::span<const uint8_t> bytes) {
    Section& current = section();
    statement.address = static_cast<uint32_t>(current.bytes.size());
    statement.size = static_cast<uint32_t>(bytes.size());
    current.bytes.insert(current.bytes.end(), bytes.begin(), bytes.end());
    if (program_.options.keepStatements && current.isCode && !bytes.empty())
        program_.statements.push_back(statement);
}

void ProgramReader::addGap(Gap gap) {
    gap.statement.section = section_;
    gap.settledBytes = location().settledBytes;
    gap.listed = program_.options.keepStatements && section().isCode;
    // The layout tells a gap from a settled statement by its size of zero.
    if (gap.listed) program_.statements.push_back({.section = section_});
    section().gaps.push_back(std::move(gap));
}

void ProgramReader::addToPool(const Placed& statement, const StatementSymbols& symbols) {
    const StatementSymbols fresh(program_, statement, true);
    const std::string& expression = symbols.pooledExpression();
    const std::optional<Value> value = fresh.evaluate(expression);
    // As in LLVM, equal numbers and equal bare names share a word.
    std::string key = fmt::format("@{}", statement.offset);
    if (value && !fresh.guessed()) {
        key = std::to_string(value->number);
    } else if (!isDigit(expression[0]) && expression != "." &&
               expression.find_first_of("+-") == std::string::npos) {
        key = expression;
    }
    Pool& pool = pools_[section_];
    const auto [entry, isNew] = pool.byValue.emplace(key, pool.words.size());
    if (isNew) {
        Gap word{.kind = Gap::Kind::PoolWord, .statement = statement, .expression = expression};
        word.statement.kind = Placed::Kind::Data;
        word.statement.size = 4;
        pool.words.push_back({std::move(word)});
    }
    pool.words[entry->second].users.push_back(statement.offset);
}

void ProgramReader::flushPool() {
    const auto pool = pools_.extract(section_);
    if (pool.empty()) return;
    std::vector<PoolWord>& words = pool.mapped().words;
    section().alignment = std::max(section().alignment, 4U);
    addGap({.kind = Gap::Kind::Alignment,
            .statement = words.front().gap.statement,
            .boundary = 4,
            .mostPadding = 4,
            .bytes = {0}});
    for (PoolWord& word : words) {
        for (const uint32_t user : word.users) program_.symbols.placePoolWord(user, location());
        addGap(std::move(word.gap));
    }
}

void ProgramReader::finishUnit() {
    while (!pools_.empty()) {
        section_ = pools_.begin()->first;
        flushPool();
    }
    if (block_.open() && blockOpener_) {
        refuse(*blockOpener_,
               {{0, blockOpener_->length},
                fmt::format("this {} block is left open: it needs {} more instruction{}", block_.name(),
                            block_.remaining, block_.remaining == 1 ? "" : "s")});
    }
    if (!skippingTo_.empty())
        refuse(skippingFrom_, {{0, skippingFrom_.length}, "this has no " + skippingTo_});
    block_ = {};
    skippingTo_.clear();
}

void ProgramReader::refuse(const Placed& statement, Diagnostic diagnostic) {
    program_.remark(Remark::Severity::Error, statement, std::move(diagnostic));
}

}  // namespace isax
