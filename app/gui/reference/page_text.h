#pragma once

#include <QTextBrowser>
#include <span>

#include "app/gui/theme/theme.h"
#include "core/reference/page.h"

class QTextTable;

namespace isax::gui {

/// Blocks of a page as selectable text with links. It is as tall as its text, and leaves out Encodings.
class PageText final : public QTextBrowser {
    Q_OBJECT
public:
    explicit PageText(const Theme& theme, QWidget* parent = nullptr);

    using QTextBrowser::setViewportMargins;
    void setBlocks(std::span<const Page::Block> blocks);

signals:
    void opened(const isax::Address& address);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void write(QTextCursor& cursor, const RichText& text);
    void write(QTextCursor& cursor, const Page::Heading& heading) const;
    void write(QTextCursor& cursor, const Page::Paragraph& paragraph);
    void write(QTextCursor& cursor, const Page::Listing& listing) const;
    void write(QTextCursor& cursor, const Page::Grid& grid);
    void write(QTextCursor& /*cursor*/, const Page::Encodings& /*encodings*/) const {}
    void write(QTextCursor& /*cursor*/, const Page::Lanes& /*lanes*/) const {}
    /// A valid `ground` is painted behind the block.
    void startBlock(QTextCursor& cursor, int above, const QColor& ground = {}) const;
    void paintGround(QPainter& painter, const QTextBlock& block) const;
    void paintRules(QPainter& painter, const QTextTable& table) const;

    const Theme& theme_;
    std::vector<QTextTable*> tables_;
    std::vector<Address> links_;  ///< An anchor holds an index, so no name has to survive being a URL.
};

}  // namespace isax::gui
