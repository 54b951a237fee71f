#include "core/program/program.h"

#include <algorithm>
#include <array>

#include "core/input/dump.h"
#include "core/input/statements.h"
#include "core/program/program_state.h"

namespace isax {
namespace {

bool isNameChar(char c) {
    static constexpr auto kTable = [] {
        std::array<bool, 256> table{};
        for (const char each :
             std::string_view("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.$"))
            table[each] = true;
        return table;
    }();
    return kTable[static_cast<uint8_t>(c)];
}

/// Where the first name ends, and where the token after it begins.
std::pair<size_t, size_t> pastName(std::string_view text) {
    const size_t end = std::ranges::find_if_not(text, isNameChar) - text.begin();
    return {end, end + leadingBlanks(text.substr(end))};
}

}  // namespace

uint32_t labelsEnd(std::string_view statement) {
    size_t end = 0;
    while (true) {
        const std::string_view rest = statement.substr(end);
        const size_t length = pastName(rest).first;
        if (length == 0 || length == rest.size() || rest[length] != ':') return static_cast<uint32_t>(end);
        end += length + 1 + leadingBlanks(rest.substr(length + 1));
    }
}

bool isDirective(std::string_view statement) {
    if (statement.starts_with('.')) return true;
    const std::string_view second = statement.substr(pastName(statement).second);
    return second.starts_with('=') || (second.starts_with('.') && fold(second.substr(0, 5)) == ".req ");
}

std::string Program::State::expand(std::string_view statement, const Placed& at) const {
    if (!symbols.hasAliases()) return std::string(statement);
    const size_t mnemonic = pastName(statement).first;
    return std::string(statement.substr(0, mnemonic)) +
           symbols.withoutAliases(statement.substr(mnemonic), at.offset, at.line);
}

void Program::State::remark(Remark::Severity severity, const Placed& where, Diagnostic diagnostic) {
    remarks.push_back({severity, where, {std::move(diagnostic)}});
}

void Program::State::remarkOn(const Placed& where, std::string_view statement, const Assembled& assembled) {
    if (assembled.warned) remark(Remark::Severity::Warning, where, {{}, assembled.warning});
    if (assembled.unresolved.empty()) return;
    remark(Remark::Severity::Warning, where,
           {assembled.unresolved, unresolvedNote(assembled.unresolved.in(statement))});
}

Program::Program(const Isa& isa, std::string_view source, const ProgramOptions& options)
    : state_(std::make_unique<State>(State{.isa = isa,
                                           .original = source,
                                           .text = source,
                                           .options = options,
                                           .symbols = SymbolTable(options.eachLine)})) {
    if (source.size() > INT32_MAX) {
        state_->remark(Remark::Severity::Error, {.line = 1}, {{}, "a source file may be 2 GiB at most"});
        return;
    }
    for (const auto blank : {assemblyOfListing, withoutBlockComments}) {
        if (auto blanked = blank(isa.dialect(), state_->text))
            state_->text = state_->cleaned = std::move(*blanked);
    }
    readProgram(*state_);
    layOut(*state_);
}

Program::Program(Program&&) noexcept = default;
Program::~Program() = default;

const Isa& Program::isa() const {
    return state_->isa;
}

std::string_view Program::source() const {
    return state_->original;
}

std::span<const Placed> Program::statements() const {
    return state_->statements;
}

std::span<const Placed> Program::metadata() const {
    return state_->metadata;
}

const ProgramOptions& Program::options() const {
    return state_->options;
}

std::span<const Remark> Program::remarks() const {
    return state_->remarks;
}

std::vector<Label> Program::labels() const {
    std::vector<Label> labels;
    for (const auto& [name, definitions] : state_->symbols.all()) {
        for (const Definition& each : definitions) {
            if (each.kind != Definition::Kind::Label) continue;
            const Location& at = each.location;
            labels.push_back(
                {std::string(name), each.line, at.section, state_->sections[at.section].addressOf(at)});
        }
    }
    std::ranges::sort(labels, {}, [](const Label& label) { return std::tie(label.line, label.name); });
    return labels;
}

std::vector<uint8_t> Program::code() const {
    std::vector<uint8_t> code;
    for (const Section& section : state_->sections) {
        if (!section.isCode || section.bytes.empty()) continue;
        code.resize(code.size() + (0 - code.size()) % section.alignment);
        code.insert(code.end(), section.bytes.begin(), section.bytes.end());
    }
    return code;
}

std::string_view Program::textOf(const Placed& statement) const {
    return state_->textOf(statement);
}

std::span<const uint8_t> Program::bytesOf(const Placed& statement) const {
    return std::span(state_->sections[statement.section].bytes).subspan(statement.address, statement.size);
}

Program::Scope::Scope(const Program& program, const Placed& statement)
    : program_(program), statement_(statement) {
    auto symbols = std::make_unique<StatementSymbols>(*program.state_, statement, false);
    context_ = symbols->context();
    symbols_ = std::move(symbols);
}

Program::Scope::~Scope() = default;

std::string Program::Scope::expand(std::string_view statement) const {
    return program_.state_->expand(statement, statement_);
}

std::expected<Assembled, Refusal> Program::Scope::assemble(std::string_view statement) const {
    const std::string expanded = expand(statement);
    auto assembled = isax::assemble(program_.isa(), expanded, context_);
    // A branch that had to grow stays long, even if it would now just reach in its short form.
    if (assembled && assembled->instruction.size < statement_.size && !statement_.refused &&
        statement == program_.textOf(statement_)) {
        Context longer = context_;
        longer.leastSize = static_cast<uint8_t>(statement_.size);
        if (auto kept = isax::assemble(program_.isa(), expanded, longer)) return kept;
    }
    return assembled;
}

}  // namespace isax
