// ProgramReader's directives.

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>

#include "core/program/data_directives.h"
#include "core/program/program_reader.h"

namespace isax {
namespace {

using Names = std::initializer_list<std::string_view>;

bool among(std::string_view name, Names names) {
    return std::ranges::contains(names, name);
}

/// What every ELF assembler has that changes no code.
bool isMetadata(std::string_view name) {
    return name.starts_with(".cfi_") ||
           among(name, {".file",   ".loc",       ".loc_label",   ".ident",      ".type",   ".size",
                        ".hidden", ".protected", ".internal",    ".local",      ".extern", ".comm",
                        ".lcomm",  ".addrsig",   ".addrsig_sym", ".cg_profile", ".symver", ".version",
                        ".list",   ".nolist",    ".title",       ".warning",    ".print"});
}

/// The directive that ends a construct that we refuse; empty if it is a single line.
std::string_view endOf(std::string_view name) {
    if (name == ".macro") return ".endm";
    if (among(name, {".rept", ".irp", ".irpc"})) return ".endr";
    return name.starts_with(".if") ? ".endif" : "";
}

}  // namespace

void ProgramReader::readDirective(Placed& statement) {
    statement.kind = Placed::Kind::Data;
    const StatementSymbols symbols(program_, statement, true);
    Arguments arguments(program_.isa, program_.textOf(statement), symbols);
    if (!applyDirective(arguments, statement, symbols)) refuse(statement, arguments.failure());
}

bool ProgramReader::applyDirective(Arguments& arguments, const Placed& statement,
                                   const StatementSymbols& symbols) {
    const std::string_view name = arguments.name();
    SymbolTable& table = program_.symbols;
    if (arguments->take('=')) return readAssignment(arguments, arguments.nameSpan(), statement);
    if (!name.starts_with('.')) {
        arguments.takeName();  // Nothing but .req has its name second.
        const std::string_view named = arguments->written(arguments.takeName());
        if (named.empty()) return arguments->failExpecting("a register");
        table.aliasRegister(name, table.withoutAliases(named, statement.offset, statement.line),
                            statement.offset, statement.line);
        return arguments.finish();
    }
    if (isDataDirective(name)) return readDataDirective(arguments, statement, symbols);
    if (among(name, {".set", ".equ", ".equiv", ".thumb_set"})) {
        const TextSpan defined = arguments.takeName();
        return (!defined.empty() || arguments->failExpecting("a name")) && arguments->expect(',') &&
               readAssignment(arguments, defined, statement);
    }
    if (name.starts_with(".p2align") || name.starts_with(".balign") || name == ".align")
        return readAlignment(arguments, statement);
    if (among(name, {".section", ".pushsection", ".popsection", ".previous", ".text", ".data", ".bss",
                     ".rodata"})) {
        return readSectionDirective(arguments);
    }
    if (among(name, {".globl", ".global", ".weak"})) {
        do {
            table.markExported(arguments->written(arguments.takeName()));
        } while (arguments->take(','));
    } else if (name == ".unreq") {
        table.aliasRegister(arguments->written(arguments.takeName()), "", statement.offset, statement.line);
    } else if (name == ".ltorg" || name == ".pool") {
        flushPool();
    } else if (name == ".end") {
        ended_ = !program_.options.eachLine;
    } else if (name == ".error") {
        return arguments->fail(arguments.nameSpan(), "{}", arguments->written(arguments.takeName()));
    } else {
        return passOver(arguments, statement);
    }
    return arguments.finish();
}

bool ProgramReader::passOver(Arguments& arguments, const Placed& statement) {
    const std::string_view name = arguments.name();
    const Dialect& dialect = program_.isa.dialect();
    const auto block = std::ranges::find(dialect.metadataBlocks, name,
                                         [](const auto& pair) -> std::string_view { return pair.first; });
    const bool isBlock = block != dialect.metadataBlocks.end();
    const bool ofTarget = isBlock || std::ranges::contains(dialect.passedOver, name);
    // Of the two that choose an instruction set, only what we assemble anyway changes nothing.
    const bool harmless = name == ".code" ? dialect.unitBytes == 2 && arguments->takeWord("16")
                                          : name != ".syntax" || arguments->takeWord("unified");
    skippingTo_ = isBlock ? block->second : endOf(name);
    skippingFrom_ = statement;
    if (ofTarget) program_.metadata.push_back(statement);

    const bool unmeasured = isBlock || among(name, {".uleb128", ".sleb128"});
    if (unmeasured && !section().isCode) {
        // Its size is not worked out, so no distance across it may be: what follows is a section of its own.
        const std::string current = section().name;
        const int32_t previous = previousSection_;
        sectionsByName_.erase(current);
        enterSection(current, false);
        previousSection_ = previous;
        return true;
    }
    if (harmless && (ofTarget || name == ".code" || isMetadata(name))) return true;
    return arguments->fail(arguments.nameSpan(),
                           "the directive {:.40} is not supported{}, and skipping it could change the code",
                           name, harmless ? "" : " with this argument");
}

bool ProgramReader::readDataDirective(Arguments& arguments, const Placed& statement,
                                      const StatementSymbols& symbols) {
    Data data{.sizeOnly = true};
    const bool read = readData(arguments, data);
    // Debugging and configuration tables are full of expressions that only their own tools understand, and
    // none of them is code.
    const auto& passedOver = program_.isa.dialect().passedOver;
    if (!read)
        return section().name.starts_with(".debug") || std::ranges::contains(passedOver, section().name);
    totalSize_ += data.bytes.size();
    if (totalSize_ > kLargestProgram) {
        ended_ = true;
        return arguments->fail(arguments.nameSpan(), "a program's data may be 256 MiB at most");
    }
    for (unsigned count = 0; count < data.instructions; ++count) block_ = block_.advanced();
    if (symbols.guessed() && section().isCode) {
        Gap gap{Gap::Kind::Data, statement};
        gap.statement.size = static_cast<uint32_t>(data.bytes.size());
        addGap(std::move(gap));
    } else {
        addSettled(statement, data.bytes);
    }
    return true;
}

bool ProgramReader::readAssignment(Arguments& arguments, TextSpan name, const Placed& statement) {
    if (arguments->atEnd()) return arguments->failExpecting("a value");
    if (arguments->written(name) == ".")
        return arguments->fail(name, "moving the location is not supported; use .space");
    const std::string_view expression = program_.textOf(statement).substr(arguments->position());
    const StatementSymbols symbols(program_, statement, true);
    const std::optional<Value> value = symbols.evaluate(expression);
    const bool constant = value && !symbols.guessed();
    // Nothing that comes later can mend an expression that names nothing.
    if (!value && !symbols.guessed()) return arguments->symbolic() && arguments.finish();
    define(arguments->written(name),
           {.kind = constant ? Definition::Kind::Constant : Definition::Kind::Expression,
            .number = constant ? value->number : 0,
            .expression = expression},
           statement);
    return true;
}

bool ProgramReader::readAlignment(Arguments& arguments, const Placed& statement) {
    constexpr int64_t kLargestPower = 20;
    const std::string_view name = arguments.name();
    const bool inBytes =
        name.starts_with(".balign") || (name == ".align" && program_.isa.dialect().alignCountsBytes);
    const uint32_t begin = arguments->tokenStart();
    const std::optional<int64_t> amount =
        name == ".align" && !inBytes && arguments->atEnd()
            ? 2
            : arguments.count("the alignment", 0, inBytes ? 1 << kLargestPower : kLargestPower);
    if (!amount) return false;
    const auto boundary = static_cast<uint32_t>(inBytes ? std::max<int64_t>(*amount, 1) : 1 << *amount);
    if (!std::has_single_bit(boundary))
        return arguments->fail(arguments->spanFrom(begin), "the alignment must be a power of two");

    Gap gap{
        .kind = Gap::Kind::Alignment, .statement = statement, .boundary = boundary, .mostPadding = boundary};
    const unsigned width = name.ends_with('l') ? 4 : (name.ends_with('w') ? 2 : 1);
    const int64_t most = lowMask(8 * width);
    const std::optional<int64_t> fill =
        arguments.hasAnother() ? arguments.count("the fill", -most / 2 - 1, most) : std::nullopt;
    if (fill || !section().isCode) appendValue({}, {fill.value_or(0)}, width, gap.bytes);
    if (arguments.hasAnother())
        gap.mostPadding = static_cast<uint32_t>(arguments.count("the limit", 1, INT32_MAX).value_or(0));
    if (arguments->failure() || !arguments.finish()) return false;
    section().alignment = std::max(section().alignment, boundary);
    addGap(std::move(gap));
    return true;
}

bool ProgramReader::readSectionDirective(Arguments& arguments) {
    const std::string_view directive = arguments.name();
    if (directive == ".previous") {
        std::swap(section_, previousSection_);
    } else if (directive == ".popsection") {
        if (sectionStack_.empty()) return arguments->fail(arguments.nameSpan(), "no section has been pushed");
        section_ = sectionStack_.back();
        sectionStack_.pop_back();
    } else if (!directive.ends_with("section")) {
        enterSection(std::string(directive), directive == ".text");
    } else {
        if (directive == ".pushsection") sectionStack_.push_back(section_);
        const std::string name = fold(arguments->written(arguments.takeName()));
        if (name.empty()) return arguments->failExpecting("a section's name");
        const bool executable =
            arguments->take(',') && fold(arguments->written(arguments.takeName())).contains('x');
        enterSection(name, executable || name == ".text" || name.starts_with(".text."));
        return true;
    }
    return arguments.finish();
}

void ProgramReader::enterSection(const std::string& name, bool isCode) {
    const auto [entry, isNew] = sectionsByName_.emplace(name, program_.sections.size());
    if (isNew) program_.sections.push_back({name, isCode});
    previousSection_ = std::exchange(section_, entry->second);
}

}  // namespace isax
