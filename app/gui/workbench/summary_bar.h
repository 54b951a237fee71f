#pragma once

#include <QWidget>

#include "app/gui/theme/theme.h"

class QPushButton;

namespace isax {
class Catalog;
struct Inspection;
}  // namespace isax

namespace isax::gui {

/// Above the cards: what the instruction does, or why it is refused and its fix. Its height never changes.
class SummaryBar final : public QWidget {
    Q_OBJECT
public:
    SummaryBar(const Theme& theme, const Catalog& catalog, QWidget* parent = nullptr);

    /// While `typing`, a refusal without a fix is shown calmly: the line is most likely unfinished.
    /// `whenEmpty` says what to do where there is no instruction.
    void present(const Inspection& inspection, bool typing, const QString& whenEmpty);
    void applyTheme();

signals:
    void fixAccepted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Theme& theme_;
    const Catalog& catalog_;
    QPushButton* fix_;
    QString title_;
    QString detail_;
    Mark mark_ = Mark::Absent;
    bool calm_ = true;
};

}  // namespace isax::gui
