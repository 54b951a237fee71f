#pragma once

#include <QWidget>
#include <vector>

#include "app/gui/theme/theme.h"
#include "app/gui/widgets/background.h"
#include "core/reference/reference.h"
#include "db/workspace.h"

class QLabel;
class QPlainTextEdit;
class QPushButton;
class QTableView;
class QTreeWidget;
#include "app/gui/widgets/catalog_page.h"

namespace isax::gui {

class PageBar;
class ResultModel;

/// A read-only console. Queries run on a thread of their own, so the window stays live.
class SqlPage final : public CatalogPage {
    Q_OBJECT
public:
    SqlPage(const Theme& theme, const Reference& reference, db::Workspace& workspace,
            QWidget* parent = nullptr);

    /// Runs the selection, or all the text. A query that is still running is cancelled.
    void run();
    void cancel();
    [[nodiscard]] bool isRunning() const { return running_; }

    void applyTheme() override;
    void showTargets(const std::vector<const Target*>& targets) override;

private:
    void read() override;
    PageBar* makeBar(db::Workspace& workspace);
    void replaceAndRun(const QString& text);
    void listViews();
    void setRunning(bool running);
    void report(const QString& text, bool failed);
    void finish(std::expected<Table, std::string> result, qint64 milliseconds);
    void open(const QModelIndex& index);

    const Theme& theme_;
    const Reference& reference_;
    QPushButton* cancel_ = nullptr;
    QPushButton* export_ = nullptr;
    QTreeWidget* views_;
    QPlainTextEdit* editor_;
    QLabel* outcome_;
    QTableView* results_;
    ResultModel* model_;
    bool running_ = false;
    bool failed_ = false;
    Background worker_;  ///< Last, so that it is stopped and joined first.
};

}  // namespace isax::gui
