#include "core/codec/form_matcher.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/codec/form_check.h"

namespace isax {

FormMatcher::FormMatcher(const Isa& isa, const Form& form, Scanner scanner, const Context& context,
                         Notation notation, bool explaining)
    : isa_(isa),
      form_(form),
      layout_(isa.layoutOf(form)),
      bound_(isa.bound(form)),
      parser_(isa, scanner, context, notation, explaining) {
    parser_.state_.instruction.form = &form;
    parser_.state_.instruction.layout = &layout_;
    parser_.state_.instruction.size = layout_.size;
}

bool FormMatcher::matchStatement(uint32_t mnemonicStart) {
    parser_.state_.spans.mnemonic = {mnemonicStart, parser_.position()};
    parser_.inMnemonic_ = true;
    return matchFrom(0);
}

bool FormMatcher::matchFrom(size_t first) {
    for (size_t at = first; at < layout_.syntax.size(); ++at) {
        const Piece& piece = layout_.syntax[at];
        if (piece.type == Piece::Type::Operand) {
            if (!matchOperand(layout_.operands[piece.index])) return false;
        } else if (piece.type == Piece::Type::Text) {
            if (!matchText(piece.text)) return false;
        } else if (piece.type == Piece::Type::Space) {
            if (!endMnemonic()) return false;
        } else {
            // The group is present only if the whole rest of the statement then matches.
            const Parser::State state = parser_.state_;
            const Findings findings = parser_.findings_;
            const uint32_t position = parser_.position();
            const bool inMnemonic = parser_.inMnemonic_;
            if (matchFrom(at + 1)) return true;
            parser_.state_ = state;
            parser_.findings_ = findings;
            parser_.moveTo(position);
            parser_.inMnemonic_ = inMnemonic;
            if (!omitGroup(at + 1, piece.index)) return false;
            at = piece.index - 1U;
        }
    }
    return endMnemonic() && matchModifiers() && finish();
}

bool FormMatcher::matchText(const std::string& text) {
    if (parser_.inMnemonic_) {
        if (parser_.rest().starts_with(text)) {
            parser_.skip(text.size());
            return true;
        }
    } else if (isWordChar(text[0]) ? parser_.takeWord(text) : parser_.take(text[0])) {
        return true;
    } else if (text[0] == ',' && isa_.dialect().optionalCommas) {
        return true;
    }
    if (!parser_.explaining()) return false;
    if (text == "." && parser_.inMnemonic_) return parser_.failExpecting("'.' and a type");
    return parser_.failExpecting(text == "," && parser_.atEnd() ? "another operand" : "'" + text + "'");
}

bool FormMatcher::matchOperand(const Operand& operand) {
    parser_.operandStart_ = parser_.inMnemonic_ ? parser_.position() : parser_.tokenStart();
    if (!isa_.kindOf(operand).parse(parser_, operand)) return false;
    parser_.state_.spans.operands[operand.index] = parser_.operandSpan();
    return true;
}

bool FormMatcher::endMnemonic() {
    if (!parser_.inMnemonic_) return true;
    const std::string_view rest = parser_.rest();
    if (!rest.empty() && (isWordChar(rest[0]) || rest[0] == '.')) {
        return parser_.failExpecting("the end of the mnemonic");
    }
    parser_.state_.spans.mnemonic.end = parser_.position();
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
        const Piece& piece = layout_.syntax[at];
        if (piece.type == Piece::Type::Operand && !omit(layout_.operands[piece.index])) return false;
    }
    return true;
}

bool FormMatcher::matchModifiers() {
    uint32_t seen = 0;
    while (!parser_.atEnd()) {
        if (isa_.dialect().optionalCommas && parser_.take(',') && parser_.atEnd()) break;
        const uint32_t begin = parser_.tokenStart();
        const std::string_view word = parser_.peekWord();
        const auto keyword = std::ranges::find(bound_.keywords, word, &BoundLayout::Keyword::word);
        if (keyword == bound_.keywords.end()) return failAtLeftover();

        const Operand& operand = layout_.operands[keyword->operand];
        if (((seen >> operand.index) & 1U) != 0) {
            return parser_.fail(parser_.nextToken(), "{} is given twice", operand.name);
        }
        seen |= 1U << operand.index;
        if (!operand.keys.empty()) {
            parser_.skip(word.size());
            if (!parser_.expect(':')) return false;
        }
        if (!matchOperand(operand)) return false;
        parser_.state_.spans.operands[operand.index].begin = begin;
    }
    for (size_t index = bound_.firstModifier; index < layout_.operands.size(); ++index) {
        if (((seen >> index) & 1U) == 0 && !omit(layout_.operands[index])) return false;
    }
    return true;
}

bool FormMatcher::failAtLeftover() {
    if (!parser_.explaining()) return false;
    const TextSpan token = parser_.nextToken();
    std::vector<std::string_view> names;
    for (size_t index = bound_.firstModifier; index < layout_.operands.size(); ++index) {
        const Operand& operand = layout_.operands[index];
        names.emplace_back(operand.keys.empty() ? operand.name : operand.keys.front());
    }
    const std::string after = names.empty() ? "takes no more operands"
                                            : fmt::format("may only go on with {}", fmt::join(names, ", "));
    parser_.record({token, 2 * token.begin,
                    fmt::format("unexpected '{:.40}': on {}, {} {}", parser_.written(token),
                                isa_.target().name, form_.mnemonic(), after)});
    return false;
}

bool FormMatcher::matchAlone(const Operand& operand, const std::string& text) {
    const std::string folded = fold(text);
    static_cast<Scanner&>(parser_) = Scanner(text, folded);
    parser_.inMnemonic_ = operand.inMnemonic;
    const bool matched = matchOperand(operand) && (parser_.atEnd() || parser_.failExpecting(operand));
    static const std::string kNothing;
    static_cast<Scanner&>(parser_) = Scanner(kNothing, kNothing);
    parser_.state_.spans = {};
    parser_.inMnemonic_ = false;
    return matched;
}

bool FormMatcher::matchOperands(std::span<const OperandText> operands) {
    for (const OperandText& given : operands) {
        if (layout_.findOperand(given.name) != nullptr) continue;
        return failWhole(nullptr, fmt::format("{} has no {}", form_.mnemonic(), given.name));
    }
    for (const Operand& operand : layout_.operands) {
        const auto given = std::ranges::find(operands, operand.name, &OperandText::name);
        if (given != operands.end() && !matchAlone(operand, given->text)) return false;
    }
    for (const Operand& operand : layout_.operands) {
        const bool given = std::ranges::find(operands, operand.name, &OperandText::name) != operands.end();
        if (given || !operand.tiedTo.empty()) continue;
        if (!operand.optional || operand.required) {
            return failWhole(nullptr, fmt::format("{} needs {}", form_.mnemonic(), operand.name));
        }
        if (!omit(operand)) return false;
    }
    return finish();
}

bool FormMatcher::finish() {
    Instruction& instruction = parser_.state_.instruction;
    for (const Operand& operand : layout_.operands) {
        if (operand.copy != kNoField) instruction.values[operand.copy] = instruction.get(operand);
    }
    instruction.size = bound_.packing.sizeWith(layout_, parser_.state_.assigned);
    bits_ = bound_.packing.pack(instruction);

    if (const uint64_t clash = (bits_.head() ^ form_.match) & form_.mask & bound_.packing.operandMask()) {
        if (!parser_.explaining()) return false;
        const auto clashes = [&](const Operand& operand) {
            return std::ranges::any_of(operand.parts, [&](FieldIndex field) {
                return Bits::fromHead(clash).read(layout_.fields[field].bits) != 0;
            });
        };
        const auto found = std::ranges::find_if(layout_.operands, clashes);
        const Operand& culprit = found != layout_.operands.end() ? *found : layout_.operands.front();
        const TextSpan span = parser_.state_.spans.operands[culprit.index];
        return failWhole(
            &culprit, span.empty() ? fmt::format("with these operands, {} needs {}", form_.name, culprit.name)
                                   : fmt::format("with these operands, {} cannot take '{}'", form_.name,
                                                 parser_.written(span)));
    }
    bits_.merge(form_.match);

    Findings& findings = parser_.findings_;
    checkForm(isa_, instruction, parser_.context(), findings);
    if (findings.status() == Status::Valid) return true;
    return parser_.explaining() && failWhole(findings.culprit(), findings.reason());
}

bool FormMatcher::failWhole(const Operand* culprit, std::string message) {
    const OperandSpans& spans = parser_.state_.spans;
    const bool located = culprit != nullptr && !spans.operands[culprit->index].empty();
    // Every operand was read, which is further than any other failure gets.
    parser_.record({located ? spans.operands[culprit->index] : spans.mnemonic, 2 * parser_.position() + 4,
                    std::move(message)});
    return false;
}

Assembled FormMatcher::result() const {
    const Instruction& instruction = parser_.state_.instruction;
    Assembled assembled{instruction, bits_, parser_.state_.spans,
                        contextAfter(isa_, instruction, parser_.context())};
    if (parser_.findings_.warned()) {
        assembled.warned = true;
        assembled.warning = parser_.findings_.warning();
    }
    return assembled;
}

Failure FormMatcher::failure() const {
    return parser_.failure_.value_or(Failure{parser_.operandSpan(), 0, "this operand is not allowed here"});
}

}  // namespace isax
