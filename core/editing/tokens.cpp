#include "core/editing/tokens.h"

#include <cctype>

#include "core/codec/scanner.h"
#include "core/input/statements.h"
#include "core/model/form.h"
#include "core/program/program.h"

namespace isax {
namespace {

bool continuesWord(char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '.';
}

Token::Kind kindOf(std::string_view line, TextSpan word, TextSpan statement) {
    if (word.begin == statement.begin)
        return isDirective(statement.in(line)) ? Token::Kind::Directive : Token::Kind::Mnemonic;
    if (followsPairMark(line, word.begin)) return Token::Kind::Mnemonic;
    if (isDigit(line[word.begin])) return Token::Kind::Number;
    const bool keyed = word.end < statement.end && (line[word.end] == ':' || line[word.end] == '(');
    return keyed ? Token::Kind::Key : Token::Kind::Word;
}

}  // namespace

std::vector<Token> tokenize(const Dialect& dialect, std::string_view line) {
    std::vector<Token> tokens;
    StatementReader reader(dialect, line);
    while (reader.next()) {
        const TextSpan statement = pastLabels(line, reader.span());
        if (statement.begin > reader.span().begin)
            tokens.push_back({{reader.span().begin, statement.begin}, Token::Kind::Label});
        for (uint32_t position = statement.begin; position < statement.end; ++position) {
            TextSpan word{position, position};
            while (word.end < statement.end && continuesWord(line[word.end])) ++word.end;
            if (word.empty()) continue;
            tokens.push_back({word, kindOf(line, word, statement)});
            position = word.end;
        }
    }
    if (!reader.comment().empty()) tokens.push_back({reader.comment(), Token::Kind::Comment});
    return tokens;
}

TextSpan pastLabels(std::string_view line, TextSpan statement) {
    statement.begin += labelsEnd(statement.in(line));
    while (!statement.empty() && std::isspace(static_cast<unsigned char>(line[statement.begin])) != 0)
        ++statement.begin;
    return statement;
}

bool followsPairMark(std::string_view line, uint32_t column) {
    const std::string_view before = line.substr(0, column);
    return before.substr(0, before.find_last_not_of(" \t") + 1).ends_with(kPairMark);
}

TextSpan wordBefore(std::string_view line, uint32_t column) {
    TextSpan word{column, column};
    while (word.begin > 0 && continuesWord(line[word.begin - 1])) --word.begin;
    return word;
}

}  // namespace isax
