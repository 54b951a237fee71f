#include "app/gui/workbench/highlighter.h"

#include "app/gui/widgets/strings.h"
#include "core/editing/buffer.h"

namespace isax::gui {
namespace {

QColor colourOf(const Theme& theme, Token::Kind kind) {
    switch (kind) {
        case Token::Kind::Mnemonic:
            return theme.of(Tint::Opcode).ink;
        case Token::Kind::Key:
            return theme.of(Tint::Modifier).ink;
        case Token::Kind::Number:
            return theme.of(Tint::First).ink;
        case Token::Kind::Label:
            return theme.of(Tint::Destination).ink;
        case Token::Kind::Directive:
            return theme.of(Tint::Second).ink;
        case Token::Kind::Comment:
            return theme.muted;
        case Token::Kind::Word:
            break;
    }
    return theme.text;
}

}  // namespace

Highlighter::Highlighter(const Theme& theme, const Buffer& buffer, QTextDocument* document)
    : QSyntaxHighlighter(document), theme_(theme), buffer_(buffer) {}

void Highlighter::highlightBlock(const QString& /*text*/) {
    const auto index = static_cast<size_t>(currentBlock().blockNumber());
    if (index >= buffer_.lineCount()) return;
    const std::string& line = buffer_.line(index);
    uint32_t offset = 0;
    int column = 0;
    for (const Token& token : buffer_.tokens(index)) {
        column += static_cast<int>(qt(TextSpan{offset, token.span.begin}.in(line)).size());
        offset = token.span.begin;
        setFormat(column, static_cast<int>(qt(token.span.in(line)).size()), colourOf(theme_, token.kind));
    }
}

}  // namespace isax::gui
