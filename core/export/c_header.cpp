#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>

#include "core/export/decode_rows.h"
#include "core/export/exports.h"

namespace isax {
namespace {

// `$` stands for the target's prefix, `@` for the same in capitals, and `%NAME%` for a part.
constexpr std::string_view kTemplate = R"(/* Decoding tables for %TARGET%, from ISA Explorer. C99 or C++.
 *
 *     $insn insn;
 *     if ($decode(code, size, &insn)) switch (insn.form->instruction) { ... }
 *
 * %NUMBERING%
 * A form is recognised, not validated: an operand may still hold a reserved value. */
#ifndef @H
#define @H

#include <stddef.h>
#include <stdint.h>

/* Operations, named alike on every target even where their mnemonics differ. */
typedef enum {
%INSTRUCTIONS%    @INSTRUCTION_COUNT
} $instruction;

/* An operand field is the concatenation of its pieces, the most significant first. */
typedef struct {
    const char *name;
    uint8_t piece_count;
    struct { uint8_t low, width; } pieces[%PIECES%];
} $field;

typedef struct { uint64_t mask, match; } $pattern;
typedef struct { uint16_t first, count; } $range;

/* One instruction in one encoding. Bits 63:0 are this form if (bits & mask) == match, none of `unless` matches them,
 * and they are no earlier form. */
typedef struct {
    uint64_t mask, match;
    $instruction instruction;
    const char *mnemonic; /* without a condition or data type */
    const char *format;
    uint8_t length;      /* in bytes */
    uint8_t long_length; /* with a trailing literal, which follows if one of `long_if` matches */
    $range long_if, unless; /* in $patterns */
    $range fields; /* in $fields */
    $pattern tail; /* what bits 127:64 must match as well, where they hold a second opcode */
} $form;

typedef struct {
    const $form *form;
    size_t length;
    uint32_t words[%WORDS%]; /* bits 31:0 first; zero past `length` */
} $insn;

static const $field $fields[] = {
%FIELDS%};

static const $pattern $patterns[] = {
%PATTERNS%};

/* In the order to try them. */
static const $form $forms[] = {
%FORMS%};
#define @FORM_COUNT (sizeof $forms / sizeof $forms[0])

static inline int $any($range range, uint64_t bits) {
    for (unsigned i = range.first; i < (unsigned)range.first + range.count; ++i) {
        if ((bits & $patterns[i].mask) == $patterns[i].match) return 1;
    }
    return 0;
}

/* Reads `size` bytes into insn->words, and returns the least length that the first of them allow. */
static inline size_t $load(const uint8_t *code, size_t size, $insn *insn) {
    for (size_t i = 0; i < %WORDS%; ++i) insn->words[i] = 0;
    for (size_t i = 0; i < size && i < sizeof insn->words; ++i) insn->words[i / 4] |= (uint32_t)code[i] << (i % 4 * 8);
%LEAST%}

/* Returns the instruction's length, or 0 if no form has these bits or `size` is too short. */
static inline size_t $decode(const uint8_t *code, size_t size, $insn *insn) {
    const size_t least = $load(code, size, insn);
    const uint64_t bits = insn->words[0] | (uint64_t)insn->words[1] << 32;
    const uint64_t tail = insn->words[2] | (uint64_t)insn->words[3] << 32;
    for (const $form *form = $forms; form < $forms + @FORM_COUNT; ++form) {
        if ((bits & form->mask) != form->match || (form->length == 2) != (least == 2)) continue;
        if ($any(form->unless, bits) || (tail & form->tail.mask) != form->tail.match) continue;
        insn->form = form;
        insn->length = $any(form->long_if, bits) ? form->long_length : form->length;
        if (insn->length > size) return 0;
        $load(code, insn->length, insn);
        return insn->length;
    }
    return 0;
}

static inline uint32_t $value(const $insn *insn, const $field *field) {
    uint64_t value = 0;
    for (unsigned i = 0; i < field->piece_count; ++i) {
        const unsigned low = field->pieces[i].low, width = field->pieces[i].width;
        value = value << width | (insn->words[low / 32] >> low % 32 & (((uint64_t)1 << width) - 1));
    }
    return (uint32_t)value;
}

#endif
)";

constexpr std::string_view kLeastOfHalfwords = R"(    const uint32_t first = insn->words[0] & 0xffff;
    if (first < {:#x}) {{
        insn->words[0] = first;
        return 2;
    }}
    insn->words[0] = first << 16 | insn->words[0] >> 16;
    return 4;
)";

std::string identifier(std::string name, int (*inCase)(int)) {
    for (char& c : name) {
        const auto byte = static_cast<uint8_t>(c);
        c = std::isalnum(byte) != 0 ? static_cast<char>(inCase(byte)) : '_';
    }
    return name;
}

/// An array's initialisers, in which a run that several forms need stands once.
class Pool {
public:
    /// Returns the initialiser of a range.
    std::string add(const std::vector<std::string>& run) {
        const auto [known, fresh] = starts_.try_emplace(run, run.empty() ? 0 : count_);
        if (fresh) {
            for (const std::string& entry : run) text_ += "    " + entry + ",\n";
            count_ += run.size();
        }
        return fmt::format("{{{}, {}}}", known->second, run.size());
    }
    [[nodiscard]] const std::string& text() const { return text_; }

private:
    std::map<std::vector<std::string>, size_t> starts_;
    std::string text_;
    size_t count_ = 0;
};

std::vector<std::string> initialisers(const std::vector<BitPattern>& patterns) {
    std::vector<std::string> run;
    for (const BitPattern& pattern : patterns)
        run.push_back(fmt::format("{{{:#x}, {:#x}}}", pattern.mask, pattern.match));
    return run;
}

std::vector<std::string> initialisers(const Layout& layout, size_t& mostPieces) {
    std::vector<std::string> run;
    for (const Field& field : layout.fields) {
        if (field.use != FieldUse::Operand || field.bits.empty()) continue;
        std::vector<std::string> pieces;
        for (const BitSpan span : field.bits)
            pieces.push_back(fmt::format("{{{}, {}}}", span.low, span.width()));
        run.push_back(
            fmt::format(R"({{"{}", {}, {{{}}}}})", field.name, pieces.size(), fmt::join(pieces, ", ")));
        mostPieces = std::max(mostPieces, pieces.size());
    }
    return run;
}

/// Fixed bits end at bit 63, so a later opcode is a part of the mnemonic that has only its default value.
std::string tailOf(const Layout& layout) {
    Bits mask;
    Bits match;
    for (const Operand& operand : layout.operands) {
        if (!operand.inMnemonic) continue;
        mask.write(layout.fields[operand.parts[0]].bits, ~uint64_t{0});
        match.write(layout.fields[operand.parts[0]].bits, operand.defaultValue);
    }
    const auto tail = [](const Bits& bits) { return bits.words[2] | uint64_t{bits.words[3]} << 32; };
    return fmt::format("{{{:#x}, {:#x}}}", tail(mask), tail(match));
}

void replaceAll(std::string& text, std::string_view from, std::string_view to) {
    for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
}

}  // namespace

std::string cHeader(const Isa& isa) {
    const std::string prefix = "isax_" + isa.target().name + "_";
    const auto constant = [&](const std::string& name) { return identifier(prefix + name, std::toupper); };

    std::string instructions;
    for (const Identity& identity : isa.tables().instructions)
        instructions += "    " + constant(identity.id) + ",\n";
    Pool fields;
    Pool patterns;
    size_t mostPieces = 1;
    std::string forms;
    for (const DecodeRow& row : decodeRows(isa)) {
        const Layout& layout = isa.layoutOf(*row.form);
        const std::string longIf = patterns.add(initialisers(row.longIf));
        const std::string unless = patterns.add(initialisers(row.unless));
        forms += fmt::format("    {{{:#018x}, {:#018x}, {}, \"{}\", \"{}\", {}, {}, {}, {}, {}, {}}},\n",
                             row.form->mask, row.form->match, constant(isa.identityOf(*row.form).id),
                             row.form->mnemonic(), layout.format, row.size, row.longSize, longIf, unless,
                             fields.add(initialisers(layout, mostPieces)), tailOf(layout));
    }

    const bool halfwords = isa.dialect().unitBytes == 2;
    const std::initializer_list<std::pair<std::string_view, std::string>> parts{
        {"$", identifier(prefix, std::tolower)},
        {"@", constant("")},
        {"%TARGET%", fmt::format("{} ({})", isa.target().name, isa.target().summary)},
        {"%NUMBERING%", halfwords ? "The first halfword of a 32-bit instruction is bits 31:16."
                                  : "A second dword is bits 63:32."},
        {"%LEAST%", halfwords ? fmt::format(kLeastOfHalfwords, isa.dialect().wideFrom) : "    return 4;\n"},
        {"%WORDS%", std::to_string(Bits().words.size())},
        {"%PIECES%", std::to_string(mostPieces)},
        {"%INSTRUCTIONS%", instructions},
        {"%FIELDS%", fields.text()},
        {"%PATTERNS%", patterns.text().empty() ? "    {0, 0},\n" : patterns.text()},
        {"%FORMS%", forms}};
    std::string header(kTemplate);
    for (const auto& [name, text] : parts) replaceAll(header, name, text);
    return header;
}

}  // namespace isax
