#pragma once

#include <QTextBlock>

#include "app/gui/theme/theme.h"

namespace isax {
class Buffer;
}

namespace isax::gui {

/// Colours so many blocks from the tokens of the buffer that mirrors their document. Unlike a
/// QSyntaxHighlighter it leaves the lines out of view alone, so a long text costs no more than a short one.
void highlight(const Theme& theme, const Buffer& buffer, QTextDocument& document, QTextBlock block,
               int count);

}  // namespace isax::gui
