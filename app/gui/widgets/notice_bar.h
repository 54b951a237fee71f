#pragma once

#include <QFrame>

class QLabel;

namespace isax::gui {

/// A message that stays above the pages until it is dismissed or withdrawn.
class NoticeBar final : public QFrame {
    Q_OBJECT
public:
    NoticeBar();

    /// Empty text hides the bar.
    void setText(const QString& text);
    /// Adds a line, unless it is there already.
    void add(const QString& line);
    [[nodiscard]] QString text() const;

private:
    QLabel* label_;
};

}  // namespace isax::gui
