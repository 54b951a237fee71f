#include "app/gui/widgets/painting.h"

#include <QCache>
#include <QCoreApplication>
#include <QPaintEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QStaticText>

namespace isax::gui {
namespace {

/// Smoothing outlines is the dearest part of a repaint, so on a screen the two ends are drawn once and
/// reused.
void fillRounded(QPainter& painter, const QRectF& area, int radius, const QColor& colour) {
    const auto draw = [&](QPainter& target, const QRectF& box) {
        target.setRenderHint(QPainter::Antialiasing);
        target.setPen(Qt::NoPen);
        target.setBrush(colour);
        target.drawRoundedRect(box, radius, radius);
    };
    const QRect box = area.toRect();
    const qreal ratio = painter.deviceTransform().m11();
    const int scale = qRound(ratio);
    if (painter.paintEngine()->type() != QPaintEngine::Raster || ratio != scale || box.width() < 2 * radius) {
        return draw(painter, area);
    }
    const QString key = QString::asprintf("ends %x %d %d %d", colour.rgb(), radius, box.height(), scale);
    QPixmap ends;
    if (!QPixmapCache::find(key, &ends)) {
        ends = QPixmap(QSize(2 * radius, box.height()) * scale);
        ends.setDevicePixelRatio(scale);
        ends.fill(Qt::transparent);
        QPainter cached(&ends);
        draw(cached, QRectF(0, 0, 2 * radius, box.height()));
        cached.end();
        QPixmapCache::insert(key, ends);
    }
    const QRect half(0, 0, ends.width() / 2, ends.height());
    painter.drawPixmap(box.topLeft(), ends, half);
    painter.drawPixmap(box.topRight() - QPoint(radius - 1, 0), ends, half.translated(half.width(), 0));
    painter.fillRect(box.adjusted(radius, 0, -radius, 0), colour);
}

struct Shaped {
    QStaticText text;
    qreal width;
    qreal baseline;  ///< Below the middle of a line, for capitals to be centred on it.
    qreal ascent;
};

/// Shaping is the dearest part of text, and a repaint is mostly the same labels and digits again.
const Shaped& shaped(const QFont& font, const QString& text) {
    constexpr int kKept = 4000;
    thread_local QCache<std::pair<QFont, QString>, Shaped> cache(kKept);
    if (const Shaped* known = cache.object({font, text})) return *known;
    if (cache.isEmpty()) qAddPostRoutine([] { cache.clear(); });  // Fonts must not outlive the application.
    const QFontMetricsF metrics(font);
    auto* made = new Shaped{QStaticText(text), metrics.horizontalAdvance(text), metrics.capHeight() / 2,
                            metrics.ascent()};
    made->text.setTextFormat(Qt::PlainText);
    cache.insert({font, text}, made);
    return *made;
}

}  // namespace

void paintChip(QPainter& painter, const Theme& theme, const QRectF& box, Tint tint, bool lit) {
    if (!lit) return fillRounded(painter, box, theme.px(4), theme.of(tint).fill);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.text, 1.6));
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
    fillRounded(painter, box, theme.px(9), theme.of(mark).fill);
    paintText(painter, box, text, theme.small, theme.of(mark).ink, Qt::AlignHCenter);
}

qreal paintText(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                const QColor& colour, Qt::Alignment alignment) {
    if (text.isEmpty() || box.width() <= 0) return 0;
    const Shaped* shown = &shaped(font, text);
    if (shown->width > box.width() + 0.5) {
        shown = &shaped(font, QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width()));
    }
    qreal x = box.left();
    if (alignment.testFlag(Qt::AlignHCenter)) x = box.center().x() - shown->width / 2;
    if (alignment.testFlag(Qt::AlignRight)) x = box.right() - shown->width;
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawStaticText(QPointF(qRound(x), qRound(box.center().y() + shown->baseline) - shown->ascent),
                           shown->text);
    return shown->width;
}

qreal textWidth(const QFont& font, const QString& text) {
    return shaped(font, text).width;
}

}  // namespace isax::gui
