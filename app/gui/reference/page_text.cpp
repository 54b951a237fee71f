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
constexpr int kCellPadding = 5;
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
    setUndoRedoEnabled(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](const QSizeF& size) { setFixedHeight(qCeil(size.height()) + 1); });
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        // A copy, since opening a page replaces the links.
        emit opened(Address(links_.at(link.fragment().toUInt())));
    });
}

void PageText::setBlocks(std::span<const Page::Block> blocks) {
    links_.clear();
    tables_.clear();
    document()->clear();
    document()->setDocumentMargin(0);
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
    if (cursor.blockFormat().hasProperty(kGroundProperty) && !cursor.atStart()) {
        // Margins overlap, and paddings must not.
        format.setTopMargin(format.topMargin() + theme_.px(kGroundPadding));
    }
    if (!cursor.atBlockStart()) return cursor.insertBlock(format);
    cursor.setBlockFormat(format);
    // Qt ignores the top margin of a block that starts the document or follows a table.
    QTextFrame* before = tables_.empty() ? document()->rootFrame() : tables_.back();
    QTextFrameFormat frame = before->frameFormat();
    frame.setProperty(tables_.empty() ? QTextFormat::FrameTopMargin : QTextFormat::FrameBottomMargin,
                      format.topMargin());
    before->setFrameFormat(frame);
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
    shape.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    shape.setCellPadding(theme_.px(kCellPadding));
    const auto columns = static_cast<int>(grid.columns.size());
    QTextTable* table = cursor.insertTable(static_cast<int>(grid.rows.size()) + 1, columns, shape);
    for (int row = 0; row < table->rows(); ++row) {
        for (int column = 0; column < columns; ++column) {
            QTextCursor inside = table->cellAt(row, column).firstCursorPosition();
            if (row == 0) {
                inside.insertText(qt(grid.columns[column]), inked(theme_.label, theme_.muted));
            } else if (std::cmp_less(column, grid.rows[row - 1].size())) {
                write(inside, grid.rows[row - 1][column]);
            }
        }
    }
    tables_.push_back(table);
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

// Smoothing a wide shape is slow, so only its ends are smoothed.
void PageText::paintGround(QPainter& painter, const QTextBlock& block) const {
    constexpr int kRadius = 6;
    const int padding = theme_.px(kGroundPadding);
    const QRect text = document()->documentLayout()->blockBoundingRect(block).toRect();
    const QRect box(0, text.top() - padding, viewport()->width(), text.height() + 2 * padding);
    const QColor colour = block.blockFormat().colorProperty(kGroundProperty);
    painter.setBrush(colour);
    for (const int left : {0, box.width() - 2 * kRadius}) {
        painter.drawRoundedRect(QRect(left, box.top(), 2 * kRadius, box.height()), kRadius, kRadius);
    }
    painter.fillRect(box.adjusted(kRadius, 0, -kRadius, 0), colour);
}

// Qt's own cell borders take longer to paint than all the text.
void PageText::paintRules(QPainter& painter, const QTextTable& table) const {
    for (int row = 1; row < table.rows(); ++row) {
        const QTextBlock block = document()->findBlock(table.cellAt(row, 0).firstPosition());
        const int top = qRound(document()->documentLayout()->blockBoundingRect(block).top());
        painter.fillRect(0, top - theme_.px(kCellPadding), viewport()->width(), 1, theme_.border);
    }
}

void PageText::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (auto each = document()->rootFrame()->begin(); !each.atEnd(); ++each) {
        const QTextBlock block = each.currentBlock();
        if (block.isValid() && block.blockFormat().hasProperty(kGroundProperty)) paintGround(painter, block);
    }
    for (const QTextTable* table : tables_) paintRules(painter, *table);
    painter.end();
    QTextBrowser::paintEvent(event);
}

}  // namespace isax::gui
