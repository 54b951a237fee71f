#include "app/gui/widgets/bit_strip_view.h"

#include <QKeyEvent>
#include <QPainter>

#include "core/editing/annotated.h"
#include "core/editing/bit_edits.h"

namespace isax::gui {

BitStripView::BitStripView(const Theme& theme, QWidget* parent) : QWidget(parent), theme_(theme) {
    setMouseTracking(true);
    // A click leaves the focus in the editor, so that typing and undo go on.
    setFocusPolicy(Qt::TabFocus);
    hide();
}

void BitStripView::setInstruction(std::shared_ptr<const Annotated> instruction) {
    instruction_ = std::move(instruction);
    pointedAt_.reset();
    setVisible(instruction_ != nullptr);
    if (!instruction_) return;
    const Trace& trace = instruction_->trace;
    setAccessibleName(tr("Bits of %1 on %2").arg(qt(trace.text), qt(trace.isa->target().label)));
    keyboardBit_ = std::min(keyboardBit_, strip().bitCount() - 1);
    update();
}

void BitStripView::light(const std::string& key) {
    if (std::exchange(lit_, key) != key) update();
}

BitStrip BitStripView::strip() const {
    return {theme_, *instruction_, {1, 0}, width() - 2.0};
}

void BitStripView::paintEvent(QPaintEvent* /*event*/) {
    if (!instruction_) return;
    QPainter painter(this);
    const BitStrip bits = strip();
    bits.paint(painter, lit_);
    const bool hovered = pointedAt_ && !pointedAt_->onLabel;
    if (!hovered && !hasFocus()) return;
    painter.setPen(QPen(theme_.accent, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(bits.cellOf(hovered ? pointedAt_->bit : keyboardBit_).adjusted(2, 2, -2, -2), 3,
                            3);
}

void BitStripView::pointAt(std::optional<BitStrip::Hit> hit) {
    if (std::exchange(pointedAt_, hit) == hit && hit) return;
    Pointed part;
    const Link* link = hit && instruction_ ? instruction_->trace.atBit(hit->bit) : nullptr;
    if (link != nullptr) {
        const Trace& trace = instruction_->trace;
        part = {instruction_->links[link - trace.links.data()].key, qt(explain(trace, *link))};
        if (hit->onLabel) {
            part.explanation += tr("\nClick to choose another value.");
        } else {
            const Trace flipped = withBits(trace, withBitFlipped(trace, hit->bit));
            part.explanation += tr("\nFlipping bit %1 gives: %2")
                                    .arg(hit->bit)
                                    .arg(qt(flipped.status == Status::Valid ? flipped.text : flipped.reason));
        }
    }
    setCursor(link != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setToolTip(asRichText(part.explanation));
    setAccessibleDescription(part.explanation);
    update();
    emit pointed(part);
}

void BitStripView::activate(BitStrip::Hit hit) {
    keyboardBit_ = hit.bit;
    if (hit.onLabel) {
        emit fieldRequested(hit.bit,
                            mapToGlobal(strip().cellOf(hit.bit).bottomLeft().toPoint() + QPoint(0, 2)));
    } else {
        emit flipRequested(hit.bit);
    }
}

void BitStripView::mouseMoveEvent(QMouseEvent* event) {
    if (instruction_) pointAt(strip().hitAt(event->position()));
}

void BitStripView::mousePressEvent(QMouseEvent* event) {
    const auto hit = instruction_ ? strip().hitAt(event->position()) : std::nullopt;
    if (!hit || event->button() != Qt::LeftButton) return QWidget::mousePressEvent(event);
    activate(*hit);
}

void BitStripView::keyPressEvent(QKeyEvent* event) {
    constexpr int kRow = 32;
    int step = 0;
    switch (event->key()) {
        case Qt::Key_Space:
            return activate({keyboardBit_, false});
        case Qt::Key_Return:
        case Qt::Key_Enter:
            return activate({keyboardBit_, true});
        case Qt::Key_Left:
            step = 1;
            break;
        case Qt::Key_Right:
            step = -1;
            break;
        case Qt::Key_Down:
            step = kRow;
            break;
        case Qt::Key_Up:
            step = -kRow;
            break;
        default:
            return QWidget::keyPressEvent(event);
    }
    if (keyboardBit_ + step < strip().bitCount()) keyboardBit_ += step;
    pointAt(BitStrip::Hit{keyboardBit_});
}

void BitStripView::leaveEvent(QEvent* /*event*/) {
    pointAt(std::nullopt);
}

void BitStripView::focusInEvent(QFocusEvent* /*event*/) {
    pointAt(BitStrip::Hit{keyboardBit_});
}

void BitStripView::focusOutEvent(QFocusEvent* /*event*/) {
    pointAt(std::nullopt);
}

}  // namespace isax::gui
