#include "app/gui/sql/sql_page.h"

#include <QBoxLayout>
#include <QElapsedTimer>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QShortcut>
#include <QSplitter>
#include <QTableView>
#include <QTextDocumentFragment>
#include <QTreeWidget>

#include "app/gui/examples.h"
#include "app/gui/export/export_actions.h"
#include "app/gui/sql/result_model.h"
#include "app/gui/sql/saved_queries.h"
#include "app/gui/widgets/page_bar.h"
#include "app/gui/widgets/strings.h"
#include "core/reference/query.h"

namespace isax::gui {

SqlPage::SqlPage(const Theme& theme, const Reference& reference, db::Workspace& workspace, QWidget* parent)
    : CatalogPage(parent),
      theme_(theme),
      reference_(reference),
      views_(new QTreeWidget),
      editor_(new QPlainTextEdit),
      outcome_(new QLabel),
      results_(new QTableView),
      model_(new ResultModel(this)) {
    PageBar* bar = makeBar(workspace);
    views_->setAccessibleName(tr("Views"));
    views_->setHeaderLabel(tr("Views and their columns"));
    views_->setFrameShape(QFrame::NoFrame);
    editor_->setAccessibleName(tr("Query"));
    editor_->setPlaceholderText(tr("Type a SELECT, or choose a sample."));
    editor_->setFrameShape(QFrame::NoFrame);
    editor_->setTabChangesFocus(true);
    editor_->document()->setDocumentMargin(10);
    outcome_->setAccessibleName(tr("Outcome"));
    outcome_->setTextFormat(Qt::PlainText);
    outcome_->setWordWrap(true);
    outcome_->setMargin(6);
    results_->setAccessibleName(tr("Result"));
    results_->setModel(model_);
    results_->setFrameShape(QFrame::NoFrame);
    results_->setShowGrid(false);
    results_->setWordWrap(false);
    results_->setAlternatingRowColors(true);
    results_->setTabKeyNavigation(false);
    results_->setSelectionMode(QAbstractItemView::SingleSelection);
    results_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    results_->verticalHeader()->hide();
    results_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    results_->horizontalHeader()->setHighlightSections(false);
    results_->horizontalHeader()->setStretchLastSection(true);
    results_->horizontalHeader()->setResizeContentsPrecision(100);

    auto* answer = new QWidget;
    auto* answerLayout = new QVBoxLayout(answer);
    answerLayout->setContentsMargins(6, 2, 0, 0);
    answerLayout->setSpacing(0);
    answerLayout->addWidget(outcome_);
    answerLayout->addWidget(results_, 1);
    const auto split = [](Qt::Orientation orientation, QWidget* first, int size, QWidget* second) {
        auto* splitter = new QSplitter(orientation);
        splitter->setHandleWidth(1);
        splitter->setChildrenCollapsible(false);
        splitter->addWidget(first);
        splitter->addWidget(second);
        splitter->setStretchFactor(1, 1);
        splitter->setSizes({size, size});
        return splitter;
    };
    layOutPage(
        *this, bar,
        split(Qt::Horizontal, views_, theme.px(240), split(Qt::Vertical, editor_, theme.px(200), answer)));
    setFocusProxy(editor_);

    connect(results_, &QTableView::activated, this, &SqlPage::open);
    connect(views_, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        editor_->insertPlainText(item->text(0));
        editor_->setFocus();
    });
    new QShortcut({Qt::CTRL | Qt::Key_Return}, this, this, &SqlPage::run, Qt::WidgetWithChildrenShortcut);
    new QShortcut({Qt::CTRL | Qt::Key_Enter}, this, this, &SqlPage::run, Qt::WidgetWithChildrenShortcut);
    setRunning(false);
    report(tr("Ctrl+Enter runs the query, and Esc cancels it. The catalog is read-only."), false);
    applyTheme();
}

PageBar* SqlPage::makeBar(db::Workspace& workspace) {
    auto* bar = new PageBar(this);
    bar->addButton(tr("Run"), [this] { run(); })->setObjectName("fix");
    cancel_ = bar->addButton(tr("Cancel"), [this] { cancel(); });
    cancel_->setShortcut(Qt::Key_Escape);
    bar->addStretch();
    connect(new SavedQueries(workspace, *editor_, *bar), &SavedQueries::chosen, this,
            &SqlPage::replaceAndRun);
    QComboBox* samples = bar->addChoice(tr("Sample"));
    samples->setPlaceholderText(tr("Choose a query"));
    for (const auto& [title, text] : examples(QStringLiteral(":/queries"))) samples->addItem(title, text);
    connect(samples, &QComboBox::activated, this,
            [this, samples] { replaceAndRun(samples->currentData().toString().trimmed()); });
    export_ = bar->addButton(tr("Export…"), [this] { exportTable(this, Table(model_->table())); });
    return bar;
}

// As an edit, so that Undo brings back what was typed.
void SqlPage::replaceAndRun(const QString& text) {
    editor_->selectAll();
    editor_->insertPlainText(text);
    run();
}

void SqlPage::applyTheme() {
    editor_->setFont(theme_.code);
    views_->setFont(theme_.codeSmall);
    views_->setStyleSheet(QStringLiteral("QTreeView::item { height: %1px; }").arg(theme_.px(23)));
    results_->setFont(theme_.codeSmall);
    results_->verticalHeader()->setDefaultSectionSize(theme_.px(24));
    results_->horizontalHeader()->setMaximumSectionSize(theme_.px(640));
    for (QHeaderView* header : {views_->header(), results_->horizontalHeader()}) header->setFont(theme_.body);
    report(outcome_->text(), failed_);
}

// A query names its own targets.
void SqlPage::showTargets(const std::vector<const Target*>& /*targets*/) {}

void SqlPage::read() {
    if (views_->topLevelItemCount() == 0) listViews();
}

void SqlPage::listViews() {
    const Table columns = reference_.select(
        "SELECT v.name, c.name FROM sqlite_schema v, pragma_table_info(v.name) c "
        "WHERE v.type = 'view' ORDER BY v.name, c.cid");
    QTreeWidgetItem* view = nullptr;
    for (const auto& row : columns.rows) {
        const QString name = qt(toText(row[0]));
        if (view == nullptr || view->text(0) != name) view = new QTreeWidgetItem(views_, {name});
        view->addChild(new QTreeWidgetItem({qt(toText(row[1]))}));
    }
    views_->expandItem(views_->topLevelItem(0));
}

void SqlPage::run() {
    const QTextCursor cursor = editor_->textCursor();
    const QString sql = cursor.hasSelection() ? cursor.selection().toPlainText() : editor_->toPlainText();
    setRunning(true);
    report(tr("Running…"), false);
    worker_.start(
        [this, file = reference_.catalog().file(), text = sql.toStdString()](const std::stop_token& stop) {
            QElapsedTimer timer;
            timer.start();
            auto result = std::make_shared<std::expected<Table, std::string>>(runQuery(file, text, stop));
            return [this, result, spent = timer.elapsed()] { finish(std::move(*result), spent); };
        });
}

void SqlPage::cancel() {
    if (!running_) return;
    worker_.cancel();
    finish(std::unexpected("the query was cancelled"), 0);
}

void SqlPage::setRunning(bool running) {
    running_ = running;
    cancel_->setEnabled(running);
    export_->setEnabled(model_->columnCount() > 0);
}

void SqlPage::report(const QString& text, bool failed) {
    failed_ = failed;
    outcome_->setText(text);
    outcome_->setStyleSheet("color: " + (failed ? theme_.of(Mark::Failed).ink : theme_.muted).name());
}

void SqlPage::finish(std::expected<Table, std::string> result, qint64 milliseconds) {
    if (result) {
        const size_t count = result->rows.size();
        report((count == 1 ? tr("%1 row in %2 ms") : tr("%1 rows in %2 ms")).arg(count).arg(milliseconds),
               false);
    } else {
        report(tr("No result: %1").arg(qt(result.error()).left(500)), true);
    }
    model_->setTable(std::move(result).value_or(Table{}));
    results_->resizeColumnsToContents();
    for (int column = 0; column + 1 < model_->columnCount(); ++column) {
        results_->setColumnWidth(column, results_->columnWidth(column) + theme_.px(18));
    }
    setRunning(false);
    emit status(outcome_->text());
}

void SqlPage::open(const QModelIndex& index) {
    const std::string name = index.data().toString().toStdString();
    const std::vector<Address> pages = reference_.named(name);
    if (pages.empty()) return;
    const auto byId = std::ranges::find(pages, name, &Address::name);
    emit opened(byId != pages.end() ? *byId : pages.front());
}

}  // namespace isax::gui
