#pragma once

#include <QRectF>
#include <QString>

#include "app/gui/theme/theme.h"

class QPainter;

namespace isax::gui {

/// The coloured ground of a token or field. One that is `lit` is outlined.
void paintChip(QPainter& painter, const Theme& theme, const QRectF& box, Tint tint, bool lit);

/// A verdict as a shape, so that its colour is not the only cue.
void paintMark(QPainter& painter, const Theme& theme, QPointF centre, Mark mark);

qreal badgeWidth(const Theme& theme, const QString& text);
/// A word in a pill, from the middle of its left edge.
void paintBadge(QPainter& painter, const Theme& theme, QPointF left, const QString& text, Mark mark);

/// One line of text, shortened to fit. Returns the width that it took.
qreal paintText(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                const QColor& colour, Qt::Alignment alignment = Qt::AlignLeft);

qreal textWidth(const QFont& font, const QString& text);

}  // namespace isax::gui
