#pragma once

#include <QPainter>
#include <QWidget>

#include "app/gui/theme/theme.h"

namespace isax::gui {

/// Dims what lies under it and keeps the mouse from it, for content that is no longer current.
class Veil final : public QWidget {
public:
    Veil(const Theme& theme, QWidget* parent) : QWidget(parent), theme_(theme) { hide(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QColor colour = theme_.surface;
        colour.setAlphaF(0.55F);
        QPainter(this).fillRect(rect(), colour);
    }

private:
    const Theme& theme_;
};

}  // namespace isax::gui
