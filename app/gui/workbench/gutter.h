#pragma once

#include <QWidget>

#include "app/gui/theme/theme.h"

namespace isax::gui {

class SourceEditor;

/// Line numbers, and a column of marks for each shown target under its label.
class Gutter final : public QWidget {
public:
    Gutter(const Theme& theme, SourceEditor& editor);

    /// The height is that of the labels.
    [[nodiscard]] QSize sizeHint() const override;
    /// `box` is a line of the editor's viewport.
    void updateRow(const QRectF& box);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// The right edge of the numbers, then that of each target's column.
    [[nodiscard]] std::vector<int> edges() const;
    [[nodiscard]] int labelsHeight() const;
    /// With many targets the labels stand on end, so that the columns stay narrow.
    [[nodiscard]] bool upright() const;
    [[nodiscard]] size_t lineAt(int y) const;

    const Theme& theme_;
    SourceEditor& editor_;
};

}  // namespace isax::gui
