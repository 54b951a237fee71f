#include "app/gui/listing/listing_rows.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>

#include "app/gui/listing/symbol_names.h"
#include "app/gui/widgets/painting.h"
#include "app/gui/widgets/strings.h"
#include "core/input/hex.h"

namespace isax::gui {
namespace {

constexpr size_t kRowsAboveJump = 3;
constexpr size_t kLongestCode = 8;
constexpr int kWidestRow = 160;

/// Instructions as their units, the way that manuals and LLVM's listings write them.
QString unitsOf(std::span<const uint8_t> bytes, size_t unit) {
    QString digits;
    for (size_t first = 0; first < std::min(bytes.size(), kLongestCode); first += unit) {
        if (first > 0) digits += ' ';
        for (size_t index = std::min(first + unit, bytes.size()); index-- > first;)
            digits += QString::number(bytes[index], 16).rightJustified(2, '0');
    }
    return digits;
}

}  // namespace

ListingRows::ListingRows(const Theme& theme, QWidget* parent) : QAbstractScrollArea(parent), theme_(theme) {
    setFrameShape(NoFrame);
    setAccessibleName(tr("Listing"));
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
}

size_t ListingRows::pageRows() const {
    return std::max(1, viewport()->height() / rowHeight());
}

size_t ListingRows::top() const {
    return verticalScrollBar()->value();
}

void ListingRows::setListing(std::shared_ptr<const Listing> listing, const QString& message) {
    listing_ = std::move(listing);
    message_ = message;
    current_ = 0;
    addressDigits_ = 4;
    for (size_t index = 0; listing_ && index < listing_->object().sections.size(); ++index) {
        const CodeSection& section = listing_->object().sections[index];
        addressDigits_ = std::max(
            addressDigits_, static_cast<int>(std::bit_width(section.address + section.bytes.size()) + 3) / 4);
    }
    verticalScrollBar()->setValue(0);
    updateRange();
    const auto first = std::ranges::find(rows_, ListingRow::Kind::Instruction, &ListingRow::kind);
    if (first != rows_.end()) current_ = first - rows_.begin();
    emit currentChanged();
}

void ListingRows::updateRange() {
    const size_t count = listing_ ? std::max(listing_->rowCount(), current_ + 1) : 0;
    verticalScrollBar()->setRange(
        0, static_cast<int>(std::min<size_t>(count - std::min(count, pageRows()), INT_MAX)));
    verticalScrollBar()->setPageStep(static_cast<int>(pageRows()));
    const int advance = qRound(textWidth(theme_.code, QStringLiteral("0")));
    horizontalScrollBar()->setRange(0,
                                    listing_ ? std::max(0, advance * kWidestRow - viewport()->width()) : 0);
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setSingleStep(advance * 4);
    fetch();
}

void ListingRows::fetch() {
    rows_ = listing_ ? listing_->rows(top(), pageRows() + 1) : std::vector<ListingRow>{};
    viewport()->update();
}

std::optional<ListingRow> ListingRows::current() const {
    if (!listing_) return std::nullopt;
    std::vector<ListingRow> found = listing_->rows(current_, 1);
    if (found.empty()) return std::nullopt;
    return std::move(found.front());
}

void ListingRows::select(size_t row) {
    if (!listing_) return;
    const size_t count = std::max(listing_->rowCount(), top() + rows_.size());
    if (row >= count && (listing_->complete() || listing_->rows(row, 1).empty()))
        row = count - std::min<size_t>(count, 1);
    current_ = row;
    updateRange();
    verticalScrollBar()->setValue(
        static_cast<int>(std::clamp(top(), row + 1 - std::min(row + 1, pageRows()), row)));
    emit currentChanged();
}

void ListingRows::jumpTo(size_t row) {
    const bool inView = row >= top() && row < top() + pageRows();
    select(row);
    if (!inView) verticalScrollBar()->setValue(static_cast<int>(row - std::min(row, kRowsAboveJump)));
}

void ListingRows::paintRow(QPainter& painter, const ListingRow& row, const QRectF& box) {
    QRectF rest = box.adjusted(theme_.px(12) - horizontalScrollBar()->value(), 0, -theme_.px(6), 0);
    const auto put = [&](const QString& text, const QFont& font, const QColor& colour, qreal least = 0) {
        rest.setLeft(rest.left() + std::max(least, paintText(painter, rest, text, font, colour)));
    };
    if (row.kind == ListingRow::Kind::Section)
        return put(tr("Section %1").arg(qt(row.text)), theme_.label, theme_.muted);
    if (row.kind == ListingRow::Kind::Symbol) {
        painter.fillRect(QRectF(box.topLeft(), QSizeF(box.width(), 1)), theme_.border);
        return put(readableName(row.text) + ':', theme_.codeStrong, theme_.of(Tint::Destination).ink);
    }
    const Dialect& dialect = listing_->isa().dialect();
    const qreal digit = textWidth(theme_.codeSmall, QStringLiteral("0"));
    put(QString::number(row.context.address, 16).rightJustified(addressDigits_, '0'), theme_.codeSmall,
        theme_.muted, digit * (addressDigits_ + 2));
    put(unitsOf(row.bytes, dialect.unitBytes), theme_.codeSmall, theme_.muted,
        digit * (dialect.unitBytes * 4 + 3));
    const QString text = qt(row.text);
    const qsizetype space = text.indexOf(' ');
    const QColor warning = theme_.of(row.status == Status::Invalid ? Mark::Failed : Mark::Doubtful).ink;
    const QColor head = row.kind == ListingRow::Kind::Data ? theme_.muted : theme_.of(Tint::Opcode).ink;
    put(text.left(space), theme_.code, row.status == Status::Valid ? head : warning);
    if (space >= 0) put(text.mid(space), theme_.code, theme_.text);
    rest.setLeft(rest.left() + digit * 2);
    if (row.branchTarget) {
        const QString name = qt(row.branchLabel);
        const QString address = "→ " + QString::number(row.branchTarget->address, 16) + "  ";
        const qreal left = rest.left();
        put(address, theme_.codeSmall, theme_.accent);
        put(QFontMetricsF(theme_.codeSmall).elidedText(name, Qt::ElideMiddle, rest.width()), theme_.codeSmall,
            theme_.accent);
        links_.emplace_back(QPointF(left, box.top()), rest.bottomLeft());
    } else if (row.status != Status::Valid) {
        put(qt(row.reason), theme_.small, warning);
    }
}

void ListingRows::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme_.surface);
    links_.clear();
    if (rows_.empty()) {
        painter.setFont(theme_.body);
        painter.setPen(theme_.muted);
        painter.drawText(viewport()->rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         listing_ ? tr("There is no code here.") : message_);
    }
    for (size_t index = 0; index < rows_.size(); ++index) {
        const QRect box(0, static_cast<int>(index) * rowHeight(), viewport()->width(), rowHeight());
        if (top() + index == current_) painter.fillRect(box, theme_.accentSoft);
        paintRow(painter, rows_[index], box);
    }
}

void ListingRows::resizeEvent(QResizeEvent* /*event*/) {
    updateRange();
}

void ListingRows::scrollContentsBy(int /*dx*/, int /*dy*/) {
    fetch();
}

void ListingRows::contextMenuEvent(QContextMenuEvent* event) {
    const std::optional<ListingRow> row = current();
    if (!row) return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addCopy = [&](const QString& title, const QString& text) {
        menu->addAction(title, this, [text] { QApplication::clipboard()->setText(text); })
            ->setEnabled(!text.isEmpty());
    };
    addCopy(tr("&Copy\tCtrl+C"), qt(row->text));
    addCopy(tr("Copy &Bytes"), qt(hexBytes(row->bytes)));
    addCopy(tr("Copy &Address"), "0x" + QString::number(row->context.address, 16));
    menu->addSeparator();
    menu->addAction(tr("&Follow Branch\tEnter"), this, &ListingRows::followRequested)
        ->setEnabled(row->branchTarget.has_value());
    menu->addAction(tr("&Go Back\tBackspace"), this, &ListingRows::backRequested);
    menu->popup(event->globalPos());
}

void ListingRows::keyPressEvent(QKeyEvent* event) {
    if (const auto row = event->matches(QKeySequence::Copy) ? current() : std::nullopt)
        return QApplication::clipboard()->setText(qt(row->text));
    if (event->matches(QKeySequence::Back)) return emit backRequested();
    switch (event->key()) {
        case Qt::Key_Up:
            return select(current_ - std::min<size_t>(current_, 1));
        case Qt::Key_Down:
            return select(current_ + 1);
        case Qt::Key_PageUp:
            return select(current_ - std::min(current_, pageRows()));
        case Qt::Key_PageDown:
            return select(current_ + pageRows());
        case Qt::Key_Home:
            return select(0);
        case Qt::Key_End:
            return select(listing_ ? listing_->rowCount() : 0);
        case Qt::Key_Return:
        case Qt::Key_Enter:
            return emit followRequested();
        case Qt::Key_Backspace:
            return emit backRequested();
        default:
            QAbstractScrollArea::keyPressEvent(event);
    }
}

bool ListingRows::onLink(QPointF point) const {
    return std::ranges::any_of(links_, [&](const QRectF& link) { return link.contains(point); });
}

void ListingRows::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::BackButton) return emit backRequested();
    const bool link = event->button() == Qt::LeftButton && onLink(event->position());
    select(top() + event->pos().y() / rowHeight());
    if (link) emit followRequested();
}

void ListingRows::mouseMoveEvent(QMouseEvent* event) {
    viewport()->setCursor(onLink(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void ListingRows::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::BackButton) emit backRequested();
}

}  // namespace isax::gui
