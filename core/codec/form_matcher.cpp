#include "core/codec/form_matcher.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "core/codec/form_check.h"

namespace isax {

void FormMatcher::begin(const Form& form, const Mark& start) {
    rewind(start);
    parser_.failure_.reset();
    parser_.unresolved_ = {};
    bound_ = &isa_.bound(form);
    result_.instruction.form = &form;
    result_.instruction.layout = &bound_->layout;
    result_.instruction.size = bound_->layout.size;
}

void FormMatcher::rewind(const Mark& earlier) {
    for (uint32_t fields = parser_.assigned_ & ~earlier.assigned; fields != 0; fields &= fields - 1) {
        result_.instruction.values[std::countr_zero(fields)] = 0;
    }
    for (uint32_t operands = spanned_ & ~earlier.spanned; operands != 0; operands &= operands - 1) {
        result_.spans.operands[std::countr_zero(operands)] = {};
    }
    parser_.assigned_ = earlier.assigned;
    spanned_ = earlier.spanned;
    parser_.findings_.rewind(earlier.findings);
    parser_.moveTo(earlier.position);
    parser_.inMnemonic_ = earlier.inMnemonic;
}

bool FormMatcher::matchStatement(const Form& form, TextSpan stem) {
    // A first half has a form for each second half: reading its operands for every one would be slow.
    if (form.second && !parser_.explaining()) {
        parser_.moveTo(stem.end);
        if (parser_.rest().rfind(form.second->name) == std::string_view::npos) return false;
    }
    begin(form, {.position = stem.end, .inMnemonic = true});
    result_.spans.mnemonic = stem;
    if (bound_->layout.size < parser_.context().leastSize) return false;
    return matchFrom(0);
}

bool FormMatcher::matchFrom(size_t first) {
    const std::span<const Piece> syntax = bound_->layout.syntax;
    for (size_t at = first; at < syntax.size(); ++at) {
        const Piece& piece = syntax[at];
        if (piece.type == Piece::Type::Operand) {
            if (!matchOperand(bound_->layout.operands[piece.index])) return false;
        } else if (piece.type == Piece::Type::Text) {
            if (!matchText(piece.text)) return failAtText(piece.text);
        } else if (piece.type == Piece::Type::Space) {
            if (parser_.inMnemonic_ && !endMnemonic()) return false;
        } else {
            // The group is present only if the whole rest of the statement then matches.
            const Mark before{parser_.position(), parser_.assigned_, spanned_, parser_.findings_.mark(),
                              parser_.inMnemonic_};
            if (matchFrom(at + 1)) return true;
            rewind(before);
            if (!omitGroup(at + 1, piece.index)) return false;
            at = piece.index - 1U;
        }
    }
    return endMnemonic() && matchModifiers() && finish();
}

inline bool FormMatcher::matchText(const std::string& text) {
    if (parser_.inMnemonic_) {
        if (!startsWith(parser_.rest(), text)) return false;
        parser_.skip(text.size());
        return true;
    }
    if (isWordChar(text[0])) return parser_.takeWord(text);
    if (text.size() > 1) {
        if (parser_.peek() != text[0] || !startsWith(parser_.rest(), text)) return false;
        parser_.skip(text.size());
        return true;
    }
    return parser_.take(text[0]) || (text[0] == ',' && isa_.dialect().optionalCommas);
}

bool FormMatcher::failAtText(const std::string& text) {
    if (!parser_.explaining()) return false;
    if (const Form& form = *result_.instruction.form; form.second && text == form.second->name) {
        std::vector<std::string_view> names;
        for (const Form* pair : isa_.formsSpelled(form.name)) {
            if (pair->second) names.emplace_back(pair->second->name);
        }
        return parser_.failExpecting(fmt::format("the second half of the pair ({})", fmt::join(names, ", ")));
    }
    if (text == kPairMark)
        return parser_.failExpecting("'::' and the instruction that is issued with this one");
    if (text == "." && parser_.inMnemonic_) return parser_.failExpecting("'.' and a type");
    return parser_.failExpecting(text == "," && parser_.atEnd() ? "another operand" : "'" + text + "'");
}

inline bool FormMatcher::matchOperand(const Operand& operand) {
    parser_.operandStart_ = parser_.inMnemonic_ ? parser_.position() : parser_.tokenStart();
    if (!isa_.kindOf(operand).parse(parser_, operand)) return false;
    result_.spans.operands[operand.index] = parser_.operandSpan();
    spanned_ |= 1U << operand.index;
    return true;
}

bool FormMatcher::endMnemonic() {
    if (!parser_.inMnemonic_) return true;
    const std::string_view rest = parser_.rest();
    if (!rest.empty() && (isWordChar(rest[0]) || rest[0] == '.')) {
        return parser_.failExpecting("the end of the mnemonic");
    }
    result_.spans.mnemonic.end = parser_.position();
    parser_.inMnemonic_ = false;
    return true;
}

bool FormMatcher::omit(const Operand& operand) {
    if (operand.required) return parser_.failExpecting(operand);
    parser_.operandStart_ = parser_.position();
    return isa_.kindOf(operand).omit(parser_, operand);
}

bool FormMatcher::omitGroup(size_t first, size_t end) {
    for (size_t at = first; at < end; ++at) {
        const Piece& piece = bound_->layout.syntax[at];
        if (piece.type == Piece::Type::Operand && !omit(bound_->layout.operands[piece.index])) return false;
    }
    return true;
}

bool FormMatcher::matchModifiers() {
    uint32_t seen = 0;
    while (!parser_.atEnd()) {
        if (isa_.dialect().optionalCommas && parser_.take(',') && parser_.atEnd()) break;
        const uint32_t begin = parser_.tokenStart();
        const std::string_view word = parser_.peekWord();
        const auto keyword = std::ranges::find(bound_->keywords, word, &BoundLayout::Keyword::word);
        if (keyword == bound_->keywords.end()) return failAtLeftover();

        const Operand& operand = bound_->layout.operands[keyword->operand];
        if (((seen >> operand.index) & 1U) != 0) {
            return parser_.fail(parser_.nextToken(), "{} is given twice", operand.name);
        }
        seen |= 1U << operand.index;
        if (!operand.keys.empty()) {
            parser_.skip(word.size());
            if (!parser_.expect(':')) return false;
        }
        if (!matchOperand(operand)) return false;
        result_.spans.operands[operand.index].begin = begin;
    }
    for (size_t index = bound_->firstModifier; index < bound_->layout.operands.size(); ++index) {
        if (((seen >> index) & 1U) == 0 && !omit(bound_->layout.operands[index])) return false;
    }
    return true;
}

bool FormMatcher::failAtLeftover() {
    if (!parser_.explaining()) return false;
    const TextSpan token = parser_.nextToken();
    std::vector<std::string_view> names;
    for (size_t index = bound_->firstModifier; index < bound_->layout.operands.size(); ++index) {
        const Operand& operand = bound_->layout.operands[index];
        names.emplace_back(operand.keys.empty() ? operand.name : operand.keys.front());
    }
    const std::string after = names.empty() ? "takes no more operands"
                                            : fmt::format("may only go on with {}", fmt::join(names, ", "));
    parser_.record({token, 2 * token.begin,
                    fmt::format("unexpected '{:.40}': on {}, {} {}", parser_.written(token),
                                isa_.target().name, result_.instruction.form->mnemonic(), after)});
    return false;
}

bool FormMatcher::matchAlone(const Operand& operand, const std::string& text) {
    const std::string folded = fold(text);
    static_cast<Scanner&>(parser_) = Scanner(text, folded);
    parser_.inMnemonic_ = operand.inMnemonic;
    const bool matched = matchOperand(operand) && (parser_.atEnd() || parser_.failExpecting(operand));
    static const std::string kNothing;
    static_cast<Scanner&>(parser_) = Scanner(kNothing, kNothing);
    result_.spans = {};
    parser_.inMnemonic_ = false;
    return matched;
}

bool FormMatcher::matchOperands(const Form& form, std::span<const OperandText> operands) {
    begin(form, {});
    for (const OperandText& given : operands) {
        if (bound_->layout.findOperand(given.name) != nullptr) continue;
        return failWhole(nullptr, fmt::format("{} has no {}", form.mnemonic(), given.name));
    }
    for (const Operand& operand : bound_->layout.operands) {
        const auto given = std::ranges::find(operands, operand.name, &OperandText::name);
        if (given != operands.end() && !matchAlone(operand, given->text)) return false;
    }
    for (const Operand& operand : bound_->layout.operands) {
        const bool given = std::ranges::contains(operands, operand.name, &OperandText::name);
        if (given || !operand.tiedTo.empty()) continue;
        if (!operand.optional || operand.required) {
            return failWhole(nullptr, fmt::format("{} needs {}", form.mnemonic(), operand.name));
        }
        if (!omit(operand)) return false;
    }
    return finish();
}

bool FormMatcher::finish() {
    Instruction& instruction = result_.instruction;
    const Form& form = *instruction.form;
    for (const auto& [from, to] : bound_->copies) {
        instruction.values[to] = instruction.values[from];
        parser_.assigned_ |= 1U << to;
    }
    instruction.size = bound_->packing.sizeWith(bound_->layout, parser_.assigned_);
    result_.bits = bound_->packing.pack(instruction);
    if (const uint64_t clash =
            (result_.bits.head() ^ form.match) & form.mask & bound_->packing.operandMask()) {
        return parser_.explaining() && failAtPin(Bits::fromHead(clash));
    }
    result_.bits.merge(form.match);

    Findings& findings = parser_.findings_;
    checkForm(isa_, instruction, parser_.context(), findings);
    if (findings.status() != Status::Valid)
        return parser_.explaining() && failWhole(findings.culprit(), findings.reason());
    result_.next = contextAfter(isa_, instruction, parser_.context());
    result_.unresolved = parser_.unresolved_;
    result_.warned = findings.warned();
    if (result_.warned) result_.warning = findings.warning();
    return true;
}

bool FormMatcher::failAtPin(const Bits& clash) {
    const Layout& layout = bound_->layout;
    const auto found = std::ranges::find_if(layout.operands, [&](const Operand& operand) {
        return std::ranges::any_of(
            operand.parts, [&](FieldIndex field) { return clash.read(layout.fields[field].bits) != 0; });
    });
    const Operand& culprit = found != layout.operands.end() ? *found : layout.operands.front();
    const std::string& name = result_.instruction.form->name;
    const TextSpan span = result_.spans.operands[culprit.index];
    if (span.empty())
        return failWhole(&culprit, fmt::format("with these operands, {} needs {}", name, culprit.name));
    return failWhole(&culprit,
                     fmt::format("with these operands, {} cannot take '{}'", name, parser_.written(span)));
}

bool FormMatcher::failWhole(const Operand* culprit, std::string message) {
    const OperandSpans& spans = result_.spans;
    const bool located = culprit != nullptr && !spans.operands[culprit->index].empty();
    // Every operand was read, which is further than any other failure gets.
    parser_.record({located ? spans.operands[culprit->index] : spans.mnemonic, 2 * parser_.position() + 4,
                    std::move(message)});
    return false;
}

Failure FormMatcher::failure() const {
    return parser_.failure_.value_or(Failure{parser_.operandSpan(), 0, "this operand is not allowed here"});
}

}  // namespace isax
