#pragma once

#include <QWidget>

#include "app/gui/theme/theme.h"
#include "core/lanes/lanes.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace isax::gui {

class LaneView;

/// An instruction's lane picture and its sentences, with the EXEC mask or the count of remaining elements.
class LanesPanel final : public QWidget {
    Q_OBJECT
public:
    LanesPanel(const Theme& theme, const QString& heading, QWidget* parent = nullptr);

    /// False if it has no picture. The mask and the count are kept.
    bool setTrace(const Trace& trace);

signals:
    void status(const QString& text);

private:
    bool refresh();
    void readExec(const QString& typed);
    void showExec();
    void listCounts(unsigned elements);

    Trace trace_;
    LaneOptions options_;
    QLabel* label_;
    QLineEdit* exec_;
    QComboBox* remaining_;
    QLabel* fault_;
    LaneView* view_;
    QLabel* sentences_;
};

}  // namespace isax::gui
