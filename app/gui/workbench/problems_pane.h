#pragma once

#include <QFrame>

#include "app/gui/theme/theme.h"
#include "core/editing/buffer.h"

class QLabel;

namespace isax::gui {

class RowTable;

/// A buffer's errors, and the lines that some shown target has no equivalent for.
class ProblemsPane final : public QFrame {
    Q_OBJECT
public:
    static constexpr size_t kMostProblems = 100;

    explicit ProblemsPane(const Theme& theme, QWidget* parent = nullptr);

    void setProblems(std::vector<Problem> problems);
    /// With less room it shows one row.
    void setCompact(bool compact);
    void applyTheme();

signals:
    void chosen(const isax::Problem& problem, bool fix);

private:
    QLabel* count_;
    RowTable* table_;
    std::vector<Problem> problems_;
    bool compact_ = false;
};

}  // namespace isax::gui
