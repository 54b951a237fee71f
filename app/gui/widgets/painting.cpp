#include "app/gui/widgets/painting.h"

#include <QPainter>

namespace isax::gui {

void paintChip(QPainter& painter, const Theme& theme, const QRectF& box, Tint tint, bool lit) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(lit ? QPen(theme.text, 1.6) : QPen(Qt::NoPen));
    painter.setBrush(theme.of(tint).fill);
    painter.drawRoundedRect(box, theme.px(4), theme.px(4));
}

void paintMark(QPainter& painter, const Theme& theme, QPointF centre, Mark mark) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.scale(theme.zoom / 100.0, theme.zoom / 100.0);
    painter.setPen(
        QPen(mark == Mark::Absent ? theme.border : theme.of(mark).ink, 1.5, Qt::SolidLine, Qt::RoundCap));
    switch (mark) {
        case Mark::Absent:
            painter.drawLine(QLineF(-2.5, 0, 2.5, 0));
            break;
        case Mark::Same:
            painter.drawLines({QLineF(-3.5, 0.3, -1, 2.8), QLineF(-1, 2.8, 3.5, -2.8)});
            break;
        case Mark::Changed:
            painter.drawLines({QLineF(-3.8, 0, 3.8, 0), QLineF(0.8, -3, 3.8, 0), QLineF(0.8, 3, 3.8, 0)});
            break;
        case Mark::Doubtful:
            painter.drawLines({QLineF(0, -4, 0, 1), QLineF(0, 3.7, 0, 4)});
            break;
        case Mark::Failed:
            painter.drawLines({QLineF(-3, -3, 3, 3), QLineF(-3, 3, 3, -3)});
            break;
    }
    painter.restore();
}

qreal badgeWidth(const Theme& theme, const QString& text) {
    return textWidth(theme.small, text) + theme.px(16);
}

void paintBadge(QPainter& painter, const Theme& theme, QPointF left, const QString& text, Mark mark) {
    const qreal height = theme.px(18);
    const QRectF box(left.x(), left.y() - height / 2, badgeWidth(theme, text), height);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.of(mark).fill);
    painter.drawRoundedRect(box, height / 2, height / 2);
    paintText(painter, box, text, theme.small, theme.of(mark).ink, Qt::AlignHCenter);
}

qreal paintText(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                const QColor& colour, Qt::Alignment alignment) {
    if (text.isEmpty() || box.width() <= 0) return 0;
    const QFontMetricsF metrics(font);
    qreal width = metrics.horizontalAdvance(text);
    const bool fits = width <= box.width() + 0.5;
    const QString shown = fits ? text : metrics.elidedText(text, Qt::ElideRight, box.width());
    if (!fits) width = metrics.horizontalAdvance(shown);
    qreal x = box.left();
    if (alignment.testFlag(Qt::AlignHCenter)) x = box.center().x() - width / 2;
    if (alignment.testFlag(Qt::AlignRight)) x = box.right() - width;
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(QPoint(qRound(x), qRound(box.center().y() + metrics.capHeight() / 2)), shown);
    return width;
}

qreal textWidth(const QFont& font, const QString& text) {
    return QFontMetricsF(font).horizontalAdvance(text);
}

}  // namespace isax::gui
