#include "core/editing/assistance.h"

#include <cctype>
#include <map>

#include "core/codec/scanner.h"
#include "core/editing/assembly_buffer.h"

namespace isax {
namespace {

/// The candidates that start with a prefix, each once and in order.
class Matches {
public:
    explicit Matches(std::string_view prefix) : prefix_(fold(prefix)) {}

    void offer(const std::string& text, const std::string& id, const std::string& detail) {
        const auto same = [](char wanted, char c) {
            return wanted == std::tolower(static_cast<unsigned char>(c));
        };
        if (text.empty() || text.size() < prefix_.size()) return;
        if (!std::equal(prefix_.begin(), prefix_.end(), text.begin(), same)) return;
        found_.try_emplace(text, Completion{text, id, detail});
    }

    /// Nothing if the only match is what is there already.
    std::vector<Completion> take() {
        std::vector<Completion> items;
        if (found_.size() == 1 && found_.begin()->first.size() == prefix_.size()) return items;
        items.reserve(found_.size());
        for (auto& [text, completion] : found_) items.push_back(std::move(completion));
        return items;
    }

private:
    std::string prefix_;
    std::map<std::string, Completion> found_;
};

/// The forms of the longest stem that starts `mnemonic`, which may go on with a condition or a type.
std::span<const Form* const> formsStarting(const Isa& isa, std::string_view mnemonic) {
    std::string stem = fold(mnemonic);
    while (isa.hasMnemonicOperands() && !stem.empty() && isa.formsSpelled(stem).empty()) stem.pop_back();
    return isa.formsSpelled(stem);
}

void offerMnemonics(const AssemblyBuffer& buffer, Matches& matches) {
    for (const Isa* isa : buffer.homeIsas()) {
        for (const Form& form : isa->tables().forms) {
            matches.offer(form.name, isa->identityOf(form).id, {});
            for (const std::string& name : form.otherNames) matches.offer(name, isa->identityOf(form).id, {});
        }
    }
}

/// Offers `stem`, which ends in a dot, with each value of the operands that follow a dot in the mnemonic.
void offerTypes(const Isa& isa, const std::string& stem, Matches& matches) {
    for (const Form* form : formsStarting(isa, stem)) {
        const Layout& layout = isa.layoutOf(*form);
        const std::string& id = isa.identityOf(*form).id;
        bool dotted = false;
        for (const Piece& piece : layout.syntax) {
            if (piece.type == Piece::Type::Space) break;
            if (dotted && piece.type == Piece::Type::Text) matches.offer(stem + piece.text, id, {});
            if (dotted && piece.type == Piece::Type::Operand) {
                for (const std::string& word : isa.kindOf(layout.operands[piece.index]).vocabulary()) {
                    matches.offer(stem + word, id, {});
                }
            }
            dotted = piece.type == Piece::Type::Text && piece.text == ".";
        }
    }
}

/// With a `key`, offers that modifier's values; without, modifiers and the words that operands take.
void offerOperands(const Isa& isa, const Form& form, const std::string& key, Matches& matches) {
    const Layout& layout = isa.layoutOf(form);
    for (const Operand& operand : layout.operands) {
        const OperandKind& kind = isa.kindOf(operand);
        if (key.empty() && operand.modifier) {
            if (!operand.keys.empty()) matches.offer(operand.keys.front() + ":", {}, "modifier");
            for (const std::string& word :
                 operand.keys.empty() ? kind.keywords(operand) : std::vector<std::string>{}) {
                matches.offer(word, {}, "modifier");
            }
        } else if (key.empty() || std::ranges::contains(operand.keys, key)) {
            for (const std::string& word : kind.vocabulary()) matches.offer(word, {}, operand.name);
        }
    }
}

/// The operand at `column` of the statement, or else the next one to type.
const Operand* activeOperand(const Layout& layout, const OperandSpans& spans, uint32_t column) {
    for (const Operand& operand : layout.operands) {
        const TextSpan span = spans.operands[operand.index];
        if (!span.empty() && span.begin <= column && column <= span.end) return &operand;
    }
    const Operand* next = nullptr;
    bool pastMnemonic = false;
    for (const Piece& piece : layout.syntax) {
        pastMnemonic = pastMnemonic || piece.type == Piece::Type::Space;
        if (!pastMnemonic || piece.type != Piece::Type::Operand) continue;
        const TextSpan span = spans.operands[piece.index];
        if (!span.empty() && span.end < column) {
            next = nullptr;
        } else if (next == nullptr) {
            next = &layout.operands[piece.index];
        }
    }
    return next;
}

SignatureHint describe(const Isa& isa, const Form& form, std::string mnemonic, const Operand* active) {
    const Layout& layout = isa.layoutOf(form);
    SignatureHint hint{std::move(mnemonic)};
    const auto put = [&](const Operand& operand, const std::string& name) {
        const auto begin = static_cast<uint32_t>(hint.text.size());
        hint.text += name;
        if (&operand == active) hint.active = {begin, static_cast<uint32_t>(hint.text.size())};
    };
    bool pastMnemonic = false;
    for (const Piece& piece : layout.syntax) {
        pastMnemonic = pastMnemonic || piece.type == Piece::Type::Space;
        if (!pastMnemonic) continue;
        if (piece.type == Piece::Type::Space) hint.text += ' ';
        if (piece.type == Piece::Type::Text) hint.text += piece.text;
        if (piece.type == Piece::Type::Operand) {
            const Operand& operand = layout.operands[piece.index];
            put(operand, operand.implicitRegister.empty() ? operand.name : operand.implicitRegister);
        }
    }
    for (const Operand& operand : layout.operands) {
        if (!operand.modifier) continue;
        hint.text += operand.required ? " " : " [";
        put(operand, operand.keys.empty() ? operand.name : operand.keys.front() + ":");
        if (!operand.required) hint.text += ']';
    }
    if (active != nullptr) hint.accepts = isa.kindOf(*active).accepts(layout, *active);
    return hint;
}

std::string_view mnemonicOf(std::string_view statement) {
    return statement.substr(0, statement.find_first_of(" \t"));
}

}  // namespace

Completions complete(const AssemblyBuffer& buffer, size_t line, uint32_t column) {
    const std::string& text = buffer.line(line);
    const TextSpan word = wordBefore(text, column);
    Matches matches(word.in(text));
    const std::vector<Token> tokens = buffer.tokens(line);
    if (!tokens.empty() && tokens.back().kind == Token::Kind::Comment && tokens.back().span.begin < column)
        return {};

    const auto statement = buffer.statementAt(line, column);
    if (!statement && std::ranges::contains(tokens, Token::Kind::Directive, &Token::kind)) return {};
    if (statement && followsPairMark(text, word.begin)) {
        const Isa& isa = *statement->isa;
        for (const Form* form : formsStarting(isa, mnemonicOf(statement->span.in(text)))) {
            if (form->second) matches.offer(form->second->name, std::string(isa.secondIdOf(*form)), {});
        }
    } else if (statement && word.begin > statement->span.begin) {
        const bool keyed = text[word.begin - 1] == ':';
        const std::string key = keyed ? fold(wordBefore(text, word.begin - 1).in(text)) : "";
        if (keyed && key.empty()) return {};
        for (const Form* form : formsStarting(*statement->isa, mnemonicOf(statement->span.in(text)))) {
            offerOperands(*statement->isa, *form, key, matches);
        }
    } else if (const size_t dot = word.in(text).rfind('.'); statement && dot != std::string_view::npos) {
        offerTypes(*statement->isa, fold(word.in(text).substr(0, dot + 1)), matches);
    } else {
        offerMnemonics(buffer, matches);
    }
    return {word, matches.take()};
}

std::optional<SignatureHint> signatureHint(const AssemblyBuffer& buffer, size_t line, uint32_t column) {
    const auto statement = buffer.statementAt(line, column);
    if (!statement) return std::nullopt;
    const Isa& isa = *statement->isa;
    const std::string_view text = statement->text;
    const auto result = assemble(isa, text, statement->context);
    const Form* form = result ? result->instruction.form : result.error().closest;
    if (form == nullptr) return std::nullopt;

    const uint32_t within = column - std::min(column, statement->span.begin);
    const OperandSpans& spans = result ? result->spans : result.error().spans;
    const Operand* active =
        within > mnemonicOf(text).size() ? activeOperand(isa.layoutOf(*form), spans, within) : nullptr;
    return describe(isa, *form, fold(mnemonicOf(text)), active);
}

}  // namespace isax
