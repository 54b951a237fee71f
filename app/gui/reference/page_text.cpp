#include "app/gui/reference/page_text.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QTextBlock>
#include <QTextTable>

#include "app/gui/widgets/strings.h"

namespace isax::gui {
namespace {

constexpr int kGroundProperty = QTextFormat::UserProperty;
constexpr int kGroundPadding = 9;
constexpr int kLeading = 3;

QTextCharFormat inked(const QFont& font, const QColor& colour) {
    QTextCharFormat format;
    format.setFont(font);
    format.setForeground(colour);
    return format;
}

QTextCharFormat formatOf(const Theme& theme, Run::Style style) {
    if (style == Run::Style::Plain) return inked(theme.body, theme.text);
    if (style == Run::Style::Quiet) return inked(theme.body, theme.muted);
    if (style == Run::Style::Code) return inked(theme.codeSmall, theme.text);
    const Swatch& swatch = theme.of(style == Run::Style::Added ? Mark::Same : Mark::Changed);
    QTextCharFormat format = inked(theme.codeSmall, swatch.ink);
    format.setBackground(swatch.fill);
    format.setToolTip(style == Run::Style::Added ? PageText::tr("New in this generation")
                                                 : PageText::tr("Differs from the generation before"));
    return format;
}

QString inOneBlock(std::string_view text) {
    return qt(text).replace('\n', QChar::LineSeparator);
}

}  // namespace

PageText::PageText(const Theme& theme, QWidget* parent) : QTextBrowser(parent), theme_(theme) {
    setFrameShape(NoFrame);
    setOpenLinks(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(0);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](const QSizeF& size) { setFixedHeight(qCeil(size.height()) + 1); });
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        // A copy, since opening a page replaces the links.
        emit opened(Address(links_.at(link.fragment().toUInt())));
    });
}

void PageText::setBlocks(std::span<const Page::Block> blocks) {
    links_.clear();
    document()->clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const Page::Block& block : blocks) {
        std::visit([&](const auto& content) { write(cursor, content); }, block);
    }
    cursor.endEditBlock();
    setTextCursor(QTextCursor(document()));
    setFixedHeight(qCeil(document()->size().height()) + 1);
    setHidden(blocks.empty());
}

void PageText::startBlock(QTextCursor& cursor, int above, const QColor& ground) const {
    QTextBlockFormat format;
    format.setLineHeight(theme_.px(kLeading), QTextBlockFormat::LineDistanceHeight);
    format.setTopMargin(theme_.px(above));
    format.setBottomMargin(theme_.px(4));
    if (ground.isValid()) {
        format.setProperty(kGroundProperty, ground);
        format.setLeftMargin(theme_.px(12));
        format.setRightMargin(theme_.px(12));
        format.setTopMargin(theme_.px(above + kGroundPadding));
        format.setBottomMargin(theme_.px(above + kGroundPadding));
    }
    if (!cursor.atBlockStart()) return cursor.insertBlock(format);
    cursor.setBlockFormat(format);
    // Qt ignores the top margin of a block that starts the document or follows a table.
    QTextCursor before = cursor;
    before.movePosition(QTextCursor::PreviousCharacter);
    QTextFrameFormat frame = before.currentFrame()->frameFormat();
    frame.setProperty(cursor.atStart() ? QTextFormat::FrameTopMargin : QTextFormat::FrameBottomMargin,
                      format.topMargin());
    before.currentFrame()->setFrameFormat(frame);
}

void PageText::write(QTextCursor& cursor, const RichText& text) {
    for (const Run& run : text) {
        QTextCharFormat format = formatOf(theme_, run.style);
        if (run.link) {
            format.setAnchor(true);
            format.setAnchorHref('#' + QString::number(links_.size()));
            if (!format.hasProperty(QTextFormat::BackgroundBrush)) format.setForeground(theme_.accent);
            links_.push_back(*run.link);
        }
        cursor.insertText(inOneBlock(run.text), format);
    }
}

void PageText::write(QTextCursor& cursor, const Page::Heading& heading) const {
    startBlock(cursor, 18);
    cursor.insertText(qt(heading.text), inked(theme_.strong, theme_.text));
}

void PageText::write(QTextCursor& cursor, const Page::Paragraph& paragraph) {
    startBlock(cursor, 7, paragraph.callout ? theme_.of(Mark::Changed).fill : QColor());
    write(cursor, paragraph.text);
}

void PageText::write(QTextCursor& cursor, const Page::Listing& listing) const {
    startBlock(cursor, 7, theme_.canvas);
    std::string_view text = listing.text;
    while (text.ends_with('\n')) text.remove_suffix(1);
    cursor.insertText(inOneBlock(text), formatOf(theme_, Run::Style::Code));
}

void PageText::write(QTextCursor& cursor, const Page::Grid& grid) {
    if (grid.columns.empty() || grid.rows.empty()) return;
    QTextTableFormat shape;
    shape.setBorder(0);
    shape.setCellSpacing(0);
    shape.setBorderCollapse(true);
    shape.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    QTextTableCellFormat ruled;
    ruled.setTopPadding(theme_.px(5));
    ruled.setBottomPadding(theme_.px(5));
    ruled.setRightPadding(theme_.px(16));
    ruled.setBottomBorder(1);
    ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    ruled.setBottomBorderBrush(theme_.border);
    const auto columns = static_cast<int>(grid.columns.size());
    QTextTable* table = cursor.insertTable(static_cast<int>(grid.rows.size()) + 1, columns, shape);
    for (int row = 0; row < table->rows(); ++row) {
        for (int column = 0; column < columns; ++column) {
            QTextTableCell cell = table->cellAt(row, column);
            cell.setFormat(ruled);
            QTextCursor inside = cell.firstCursorPosition();
            if (row == 0) {
                inside.insertText(qt(grid.columns[column]), inked(theme_.label, theme_.muted));
            } else if (std::cmp_less(column, grid.rows[row - 1].size())) {
                write(inside, grid.rows[row - 1][column]);
            }
        }
    }
    cursor.movePosition(QTextCursor::End);
}

bool PageText::event(QEvent* event) {
    // Text that is read-only leaves these keys to the menu, which would give them to the editor.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Copy) || key->matches(QKeySequence::SelectAll)) {
            event->accept();
            return true;
        }
    }
    return QTextBrowser::event(event);
}

void PageText::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const int padding = theme_.px(kGroundPadding);
    for (auto each = document()->rootFrame()->begin(); !each.atEnd(); ++each) {
        const QTextBlock block = each.currentBlock();
        if (!block.isValid() || !block.blockFormat().hasProperty(kGroundProperty)) continue;
        const QRectF box = document()->documentLayout()->blockBoundingRect(block);
        painter.setBrush(block.blockFormat().colorProperty(kGroundProperty));
        painter.drawRoundedRect(QRectF(0, box.top() - padding, width(), box.height() + 2 * padding), 6, 6);
    }
    painter.end();
    QTextBrowser::paintEvent(event);
}

}  // namespace isax::gui
