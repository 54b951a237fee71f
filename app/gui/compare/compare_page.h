#pragma once

#include <QWidget>
#include <vector>

#include "app/gui/theme/theme.h"
#include "core/reference/reference.h"

class QComboBox;
class QLineEdit;
class QTabBar;

namespace isax::gui {

class RowTable;

/// What changed between two targets. It reads nothing until it is shown.
class ComparePage final : public QWidget {
    Q_OBJECT
public:
    ComparePage(const Theme& theme, const Reference& reference, QWidget* parent = nullptr);

public slots:
    void applyTheme();
    void showTargets(const std::vector<const Target*>& targets);

signals:
    void opened(isax::Address address);
    void status(QString text);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void filter();

    const Reference& reference_;
    QComboBox* from_;
    QComboBox* to_;
    QTabBar* kinds_;
    QLineEdit* text_;
    RowTable* table_;
    Table all_;
    Table shown_;
    bool stale_ = true;
    bool chosenByUser_ = false;
};

}  // namespace isax::gui
