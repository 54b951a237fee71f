#include "app/gui/workbench/problems_pane.h"

#include <QLabel>
#include <QVBoxLayout>

#include "app/gui/widgets/row_table.h"

namespace isax::gui {

ProblemsPane::ProblemsPane(const Theme& theme, QWidget* parent)
    : QFrame(parent), count_(new QLabel(this)), table_(new RowTable(theme, this)) {
    setObjectName("footer");
    auto* title = new QLabel(tr("Problems"), this);
    title->setObjectName("heading");
    count_->setObjectName("quiet");
    table_->setAccessibleName(tr("Problems"));
    table_->setColumns({{{}, 12}, {{}, 13}, {{}, 66}, {{}, 9}});
    table_->setPlaceholder(tr("None."));

    auto* head = new QHBoxLayout;
    head->setContentsMargins(6, 0, 0, 0);
    head->setSpacing(8);
    head->addWidget(title);
    head->addWidget(count_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 9, 6, 4);
    layout->setSpacing(4);
    layout->addLayout(head);
    layout->addWidget(table_);
    connect(table_, &RowTable::chosen, this,
            [this](int row, bool onAction) { emit chosen(Problem(problems_[row]), onAction); });
    applyTheme();
}

void ProblemsPane::setCompact(bool compact) {
    if (std::exchange(compact_, compact) != compact) applyTheme();
}

void ProblemsPane::applyTheme() {
    table_->applyTheme();
    table_->setFixedHeight(table_->heightFor(compact_ ? 1 : 4));
}

void ProblemsPane::setProblems(std::vector<Problem> problems) {
    problems_ = std::move(problems);
    std::vector<Row> rows;
    for (const Problem& problem : problems_) {
        Row row{.cells = {{qt(problem.target->label), Cell::Style::Badge},
                          {tr("Line %1").arg(problem.line + 1), Cell::Style::Quiet},
                          {qt(problem.message)}},
                .mark = problem.severity == Problem::Severity::Error ? Mark::Failed : Mark::Changed,
                .explanation = qt(problem.message)};
        if (problem.fix) {
            row.cells.push_back({tr("Fix"), Cell::Style::Action});
            row.explanation += tr("\nFix: %1").arg(qt(problem.fix->edit.text));
        }
        rows.push_back(std::move(row));
    }
    size_t longest = 0;
    for (const Problem& problem : problems_) longest = std::max(longest, problem.target->label.size());
    const int badges = std::clamp(static_cast<int>(longest) * 3 / 2 + 5, 12, 28);
    table_->setColumns({{{}, badges}, {{}, 13}, {{}, 78 - badges}, {{}, 9}});
    table_->setRows(std::move(rows));
    const size_t count = problems_.size();
    count_->setText(count == 0
                        ? QString()
                        : (count < kMostProblems ? QStringLiteral("%1") : tr("the first %1")).arg(count));
}

}  // namespace isax::gui
