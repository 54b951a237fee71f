#include "app/gui/widgets/lane_view.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

#include "app/gui/widgets/strings.h"

namespace isax::gui {
namespace {

using Spot = LanePicture::Spot;

/// A picture shrinks this far before it is folded into more bands.
constexpr qreal kLeastScale = 0.8;

}  // namespace

LaneView::LaneView(const Theme& theme, QWidget* parent) : QWidget(parent), theme_(theme) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
}

void LaneView::setPicture(LanePicture picture) {
    picture_ = std::move(picture);
    if (picked_ &&
        (picked_->row >= picture_.rows.size() || picked_->cell >= picture_.rows[picked_->row].cells.size()))
        picked_.reset();
    setAccessibleName(tr("Lanes of %1").arg(qt(picture_.title)));
    arrange();
}

void LaneView::arrange() {
    if (picture_.rows.empty()) return;
    const qreal zoom = theme_.zoom / 100.0;
    layout_ = layOut(picture_, static_cast<int>(width() / zoom / kLeastScale));
    scale_ = std::min(zoom, static_cast<qreal>(width()) / std::max(layout_.width, 1));
    setFixedHeight(qCeil(layout_.height * scale_) + 2);
    update();
}

QRectF LaneView::boxOf(Spot spot) const {
    const auto box = std::ranges::find(layout_.boxes, spot, &LaneLayout::Box::spot);
    if (box == layout_.boxes.end()) return {};
    return {box->x * scale_, box->y * scale_, box->width * scale_, box->height * scale_};
}

void LaneView::paintBox(QPainter& painter, const LaneLayout::Box& box) const {
    const Swatch& swatch = theme_.of(box.tint);
    const QRectF rect = QRectF(box.x, box.y, box.width, box.height).adjusted(0.5, 0.5, -0.5, -0.5);
    QPen outline(Qt::NoPen);
    if (box.hollow) outline = QPen(theme_.muted, 0.7);
    if (box.undefined) outline = QPen(theme_.of(Tint::Modifier).ink, 1, Qt::DashLine);
    if (box.spot == picked_) outline = QPen(hasFocus() ? theme_.accent : theme_.text, 2);
    painter.setPen(outline);
    painter.setBrush(box.hollow ? theme_.surface : swatch.fill);
    painter.drawRoundedRect(rect, 3, 3);
    painter.setPen(box.hollow || box.tint == Tint::Plain ? theme_.muted : theme_.text);
    painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, qt(box.label));
}

void LaneView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale_, scale_);
    QFont font = theme_.code;
    font.setPixelSize(LaneLayout::kFontSize);
    painter.setFont(font);
    const auto inView = [&](int top, int bottom) {
        return (bottom + 2) * scale_ >= event->rect().top() && (top - 2) * scale_ <= event->rect().bottom();
    };
    for (const LaneLayout::Curve& curve : layout_.curves) {
        if (!inView(std::min(curve.y1, curve.y2), std::max(curve.y1, curve.y2))) continue;
        const bool lit = curve.edge.to == picked_ || curve.edge.from == picked_;
        const qreal middle = (curve.y1 + curve.y2) / 2.0;
        QPainterPath path(QPointF(curve.x1, curve.y1));
        path.cubicTo(curve.x1, middle, curve.x2, middle, curve.x2, curve.y2);
        QColor ink = theme_.of(curve.tint).ink;
        if (picked_ && !lit) ink.setAlphaF(0.35F);
        // Hairlines are drawn many times faster than stroked outlines.
        painter.strokePath(path, QPen(ink, lit ? 2 : 0));
    }
    for (const LaneLayout::Box& box : layout_.boxes) {
        if (inView(box.y, box.y + box.height)) paintBox(painter, box);
    }
    painter.setPen(theme_.muted);
    for (const LaneLayout::Caption& caption : layout_.captions)
        painter.drawText(QRectF(caption.x - 1, caption.y - 1, 2, 2), Qt::AlignCenter | Qt::TextDontClip,
                         qt(caption.text));
}

QString LaneView::describe(Spot spot) const {
    const auto nameOf = [&](Spot each) {
        const LanePicture::Row& row = picture_.rows[each.row];
        const bool wave = picture_.kind == LanePicture::Kind::Wave;
        return wave ? tr("%1 lane %2").arg(qt(row.name)).arg(each.cell)
                    : qt(row.name + ' ' + row.cells[each.cell].label);
    };
    QStringList sources;
    for (const LanePicture::Edge& edge : picture_.edges) {
        if (edge.to == spot) sources.append(nameOf(edge.from));
    }
    const LanePicture::Cell& cell = picture_.rows[spot.row].cells[spot.cell];
    const std::array states{sources.isEmpty() ? QString() : tr(" is fed by %1").arg(sources.join(", ")),
                            tr(" keeps what it held"), tr(" gets zero"), tr(" is not read")};
    return nameOf(spot) + states[static_cast<size_t>(cell.state)] +
           (cell.disabled ? tr("; it is switched off") : QString()) +
           (cell.undefined ? tr("; the architecture does not promise this") : QString());
}

void LaneView::pick(std::optional<Spot> spot) {
    if (std::exchange(picked_, spot) == spot) return;
    const QString text = spot ? describe(*spot) : QString();
    setAccessibleDescription(text);
    emit status(text);
    update();
}

void LaneView::toggle() {
    if (!picked_ || picture_.kind != LanePicture::Kind::Wave) return;
    emit laneToggled(static_cast<unsigned>(picked_->cell));
    if (picked_) emit status(describe(*picked_));
}

void LaneView::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) arrange();
}

void LaneView::mouseMoveEvent(QMouseEvent* event) {
    const auto under = std::ranges::find_if(layout_.boxes, [&](const LaneLayout::Box& box) {
        return QRectF(box.x, box.y, box.width, box.height).contains(event->position() / scale_);
    });
    pick(under == layout_.boxes.end() ? std::nullopt : std::optional(under->spot));
}

void LaneView::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (event->button() == Qt::LeftButton) toggle();
}

void LaneView::keyPressEvent(QKeyEvent* event) {
    if (picture_.rows.empty()) return;
    Spot spot = picked_.value_or(Spot{picture_.rows.size() - 1, 0});
    switch (event->key()) {
        case Qt::Key_Space:
            return toggle();
        case Qt::Key_Left:
            spot.cell -= spot.cell > 0 ? 1 : 0;
            break;
        case Qt::Key_Right:
            ++spot.cell;
            break;
        case Qt::Key_Up:
            spot.row -= spot.row > 0 ? 1 : 0;
            break;
        case Qt::Key_Down:
            spot.row = std::min(spot.row + 1, picture_.rows.size() - 1);
            break;
        default:
            return QWidget::keyPressEvent(event);
    }
    const size_t cells = picture_.rows[spot.row].cells.size();
    if (cells > 0) pick(Spot{spot.row, std::min(spot.cell, cells - 1)});
}

void LaneView::focusInEvent(QFocusEvent* /*event*/) {
    if (!picked_ && !picture_.rows.empty() && !picture_.rows.back().cells.empty())
        pick(Spot{picture_.rows.size() - 1, 0});
    update();
}

void LaneView::focusOutEvent(QFocusEvent* /*event*/) {
    pick({});
}

void LaneView::leaveEvent(QEvent* /*event*/) {
    if (!hasFocus()) pick({});
}

}  // namespace isax::gui
