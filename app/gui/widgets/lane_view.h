#pragma once

#include <QWidget>

#include "app/gui/theme/theme.h"
#include "core/lanes/lanes.h"

namespace isax::gui {

/// Paints a lane picture. The mouse or the arrow keys pick a result, and what feeds it stands out.
class LaneView final : public QWidget {
    Q_OBJECT
public:
    explicit LaneView(const Theme& theme, QWidget* parent = nullptr);

    void setPicture(LanePicture picture);
    [[nodiscard]] const LanePicture& picture() const { return picture_; }
    [[nodiscard]] QRectF boxOf(LanePicture::Spot spot) const;

signals:
    /// By a click or Space, in a picture of a wave.
    void laneToggled(unsigned lane);
    void status(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void arrange();
    void pick(std::optional<LanePicture::Spot> spot);
    void toggle();
    [[nodiscard]] QString describe(LanePicture::Spot spot) const;
    void paintBox(QPainter& painter, const LaneLayout::Box& box) const;

    const Theme& theme_;
    LanePicture picture_;
    LaneLayout layout_;
    qreal scale_ = 1;
    std::optional<LanePicture::Spot> picked_;
};

}  // namespace isax::gui
