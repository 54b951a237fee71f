#include "core/definitions/syntax_template.h"

#include <algorithm>

#include "core/codec/scanner.h"

namespace isax {
namespace {

class TemplateReader {
public:
    explicit TemplateReader(const Setting& syntax) : syntax_(syntax), rest_(syntax.text()) {}

    SyntaxTemplate read() {
        result_.usesName = take("{name}");
        result_.stem = takeWord();
        if (!result_.usesName && result_.stem.empty())
            syntax_.reject("a syntax starts with {name} or a mnemonic");
        while (!rest_.empty()) readPiece();
        if (!openGroups_.empty()) syntax_.reject("a group in this syntax is not closed");
        // Bounds the matcher's backtracking too.
        constexpr int kMaxGroups = 10;
        if (result_.pieces.size() > 200 ||
            std::ranges::count_if(result_.pieces, &Piece::isGroup) > kMaxGroups) {
            syntax_.reject("a syntax may have 200 pieces and 10 groups at most");
        }
        return std::move(result_);
    }

private:
    bool take(std::string_view text) {
        if (!rest_.starts_with(text)) return false;
        rest_.remove_prefix(text.size());
        return true;
    }

    std::string takeWord() {
        std::string word(rest_.begin(), std::ranges::find_if_not(rest_, isWordChar));
        rest_.remove_prefix(word.size());
        return word;
    }

    void readPiece() {
        std::vector<Piece>& pieces = result_.pieces;
        if (take("{{") || take("}}")) {
            pieces.push_back({Piece::Type::Text, 0, std::string(1, *(rest_.data() - 1))});
        } else if (take("{")) {
            readOperand();
        } else if (take("(")) {
            openGroups_.push_back(pieces.size());
            const Piece::Type plain =
                rest_.starts_with('-') ? Piece::Type::NeverShown : Piece::Type::Optional;
            pieces.push_back({take("+") ? Piece::Type::AlwaysShown : plain});
            if (pieces.back().type == Piece::Type::NeverShown) take("-");
        } else if (take(")")) {
            if (openGroups_.empty()) syntax_.reject("this syntax closes a group that is not open");
            pieces[openGroups_.back()].index = static_cast<uint8_t>(pieces.size());
            openGroups_.pop_back();
        } else if (take(kPairMark)) {
            pieces.push_back({Piece::Type::Text, 0, std::string(kPairMark)});
        } else if (take(" ")) {
            inMnemonic_ = false;
            pieces.push_back({Piece::Type::Space});
        } else if (std::string word = takeWord(); !word.empty()) {
            pieces.push_back({Piece::Type::Text, 0, std::move(word)});
        } else {
            pieces.push_back({Piece::Type::Text, 0, std::string(1, rest_[0])});
            rest_.remove_prefix(1);
        }
    }

    void readOperand() {
        const std::string name = takeWord();
        const size_t close = rest_.find('}');
        if (name.empty() || close == std::string_view::npos || (close > 0 && rest_[0] != ':')) {
            syntax_.reject("an operand is written {name} or {name:class}, with its name in lower case");
        }
        std::vector<SyntaxTemplate::Slot>& slots = result_.slots;
        auto slot = std::ranges::find(slots, name, &SyntaxTemplate::Slot::name);
        if (slot == slots.end()) slot = slots.insert(slot, {.name = name, .inMnemonic = inMnemonic_});
        if (close > 0) slot->operandClass = rest_.substr(1, close - 1);
        slot->optional &= !openGroups_.empty();
        result_.pieces.push_back({Piece::Type::Operand, static_cast<uint8_t>(slot - slots.begin())});
        rest_.remove_prefix(close + 1);
    }

    const Setting& syntax_;
    std::string_view rest_;
    SyntaxTemplate result_;
    std::vector<size_t> openGroups_;
    bool inMnemonic_ = true;
};

}  // namespace

SyntaxTemplate parseSyntax(const Setting& syntax) {
    return TemplateReader(syntax).read();
}

}  // namespace isax
