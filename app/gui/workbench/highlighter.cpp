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

QList<QTextLayout::FormatRange> formatsOf(const Theme& theme, const Buffer& buffer, size_t index) {
    const std::string& line = buffer.line(index);
    QList<QTextLayout::FormatRange> formats;
    uint32_t offset = 0;
    int column = 0;
    for (const Token& token : buffer.tokens(index)) {
        column += static_cast<int>(qt(TextSpan{offset, token.span.begin}.in(line)).size());
        offset = token.span.begin;
        formats.append({column, static_cast<int>(qt(token.span.in(line)).size()), {}});
        formats.back().format.setForeground(colourOf(theme, token.kind));
    }
    return formats;
}

}  // namespace

void highlight(const Theme& theme, const Buffer& buffer, QTextDocument& document, QTextBlock block,
               int count) {
    auto index = static_cast<size_t>(block.blockNumber());
    for (; count > 0 && block.isValid() && index < buffer.lineCount(); --count, block = block.next()) {
        const QList<QTextLayout::FormatRange> formats = formatsOf(theme, buffer, index++);
        if (formats == block.layout()->formats()) continue;
        block.layout()->setFormats(formats);
        document.markContentsDirty(block.position(), block.length());
    }
}

}  // namespace isax::gui
