#pragma once

#include <QSyntaxHighlighter>

#include "app/gui/theme/theme.h"

namespace isax {
class Buffer;
}

namespace isax::gui {

/// Colours a document from the tokens of the buffer that mirrors it.
class Highlighter final : public QSyntaxHighlighter {
public:
    Highlighter(const Theme& theme, const Buffer& buffer, QTextDocument* document);

protected:
    void highlightBlock(const QString& text) override;

private:
    const Theme& theme_;
    const Buffer& buffer_;
};

}  // namespace isax::gui
