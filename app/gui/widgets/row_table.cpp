#include "app/gui/widgets/row_table.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

#include "app/gui/widgets/painting.h"

namespace isax::gui {
namespace {

constexpr int kRowHeight = 26;

void paintCell(QPainter& painter, const Theme& theme, const QRectF& box, const Row& row, const Cell& cell,
               bool lit) {
    switch (cell.style) {
        case Cell::Style::Text:
        case Cell::Style::Quiet:
            paintText(painter, box, cell.text, theme.body,
                      cell.style == Cell::Style::Text ? theme.text : theme.muted);
            break;
        case Cell::Style::Chip:
            if (!cell.text.isEmpty() && (lit || row.part.tint != Tint::Plain)) {
                const qreal width = std::min(textWidth(theme.codeSmall, cell.text), box.width());
                paintChip(painter, theme, QRectF(box.left() - 3, box.top() + 3, width + 6, box.height() - 6),
                          row.part.tint, lit);
            }
            [[fallthrough]];
        case Cell::Style::Code:
            paintText(painter, box, cell.text, theme.codeSmall, theme.text);
            break;
        case Cell::Style::Badge:
            paintBadge(painter, theme, {box.left(), box.center().y()}, cell.text, row.mark);
            break;
        case Cell::Style::Action:
            paintText(painter, box, cell.text, theme.strong, theme.accent, Qt::AlignRight);
            break;
    }
}

}  // namespace

RowTable::RowTable(const Theme& theme, QWidget* parent)
    : QTableView(parent), theme_(theme), model_(new RowModel(this)) {
    setModel(model_);
    setFrameShape(NoFrame);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    setTabKeyNavigation(false);
    setMouseTracking(true);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setHighlightSections(false);
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex& index) { emit chosen(index.row(), isAction(index)); });
    applyTheme();
}

void RowTable::applyTheme() {
    verticalHeader()->setDefaultSectionSize(theme_.px(kRowHeight));
    horizontalHeader()->setFixedHeight(theme_.px(kRowHeight));
}

void RowTable::setColumns(std::vector<Column> columns) {
    if (columns == columns_) return;
    columns_ = std::move(columns);
    QStringList headings;
    for (const Column& column : columns_) headings.append(column.heading);
    model_->setHeadings(headings);
    horizontalHeader()->setVisible(!headings.front().isEmpty());
    shareWidth();
}

void RowTable::setPlaceholder(const QString& text) {
    if (std::exchange(placeholder_, text) != text) viewport()->update();
}

void RowTable::light(const std::string& key) {
    if (std::exchange(lit_, key) != key) viewport()->update();
}

int RowTable::heightFor(size_t rowCount) const {
    return theme_.px(kRowHeight) * static_cast<int>(rowCount + (horizontalHeader()->isHidden() ? 0 : 1));
}

void RowTable::shareWidth() {
    int total = 0;
    for (const Column& column : columns_) total += column.share;
    for (int index = 0; total > 0 && index < std::ssize(columns_); ++index) {
        setColumnWidth(index, viewport()->width() * columns_[index].share / total);
    }
}

bool RowTable::isAction(const QModelIndex& index) const {
    if (!index.isValid()) return false;
    const std::vector<Cell>& cells = rows()[index.row()].cells;
    return index.column() < std::ssize(cells) && cells[index.column()].style == Cell::Style::Action;
}

void RowTable::paintRow(QPainter& painter, int index) const {
    const Row& row = rows()[index];
    const QRect whole(0, rowViewportPosition(index), viewport()->width(), rowHeight(index));
    const bool lit = !lit_.empty() && row.part.key == lit_;
    const bool current = currentIndex().row() == index && (hasFocus() || focusPolicy() == Qt::NoFocus);
    if (lit || current) painter.fillRect(whole, current ? theme_.accentSoft : theme_.currentLine);
    for (int column = 0; column < std::ssize(row.cells); ++column) {
        QRectF box(columnViewportPosition(column), whole.top(), columnWidth(column), whole.height());
        if (column + 1 == std::ssize(row.cells)) box.setRight(whole.right());
        paintCell(painter, theme_, box.adjusted(6, 0, -4, 0), row, row.cells[column], lit);
    }
}

// Whole rows are painted here and not by a delegate, so that a cell may run on into empty ones.
void RowTable::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    if (rows().empty()) {
        painter.setFont(theme_.body);
        painter.setPen(theme_.muted);
        painter.drawText(viewport()->rect().adjusted(6, theme_.px(5), -6, 0), Qt::TextWordWrap, placeholder_);
        return;
    }
    const int last = rowAt(viewport()->height());
    for (int index = std::max(rowAt(0), 0); index <= (last < 0 ? std::ssize(rows()) - 1 : last); ++index) {
        paintRow(painter, index);
    }
}

void RowTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    shareWidth();
}

void RowTable::mouseMoveEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    viewport()->setCursor(isAction(index) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    emit pointed(index.isValid() ? Pointed{rows()[index.row()].part.key, rows()[index.row()].explanation}
                                 : Pointed{});
}

void RowTable::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!enter || !currentIndex().isValid()) return QTableView::keyPressEvent(event);
    emit chosen(currentIndex().row(), isAction(currentIndex().siblingAtColumn(model_->columnCount() - 1)));
}

void RowTable::leaveEvent(QEvent* /*event*/) {
    emit pointed({});
}

}  // namespace isax::gui
