#include <QFileDialog>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QTabBar>

#include "app/gui/definitions_watcher.h"
#include "app/gui/documents/document_tabs.h"
#include "app/gui/examples.h"
#include "app/gui/export/export_actions.h"
#include "app/gui/help/help_window.h"
#include "app/gui/main_window.h"
#include "app/gui/reference/search_box.h"
#include "app/gui/widgets/target_bar.h"
#include "app/gui/workbench/details_pane.h"
#include "app/gui/workbench/workbench_page.h"

namespace isax::gui {
namespace {

constexpr int kZoomStep = 10;

}  // namespace

void MainWindow::addMenus() {
    addFileMenu();
    editMenu_ = menuBar()->addMenu(tr("&Edit"));
    addViewMenu();
    instructionMenu_ = menuBar()->addMenu(tr("&Instruction"));
    addHelpMenus();
}

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    const auto onWorkbench = [&](const QString& title, const QKeySequence& keys, auto action) {
        return menu->addAction(title, keys, this, [this, action] {
            tabs_->setCurrentIndex(WorkbenchTab);
            action();
        });
    };
    onWorkbench(tr("&New"), QKeySequence::New, [this] { documents_->addUntitled(); });
    onWorkbench(tr("&Open…"), QKeySequence::Open, [this] { documents_->askAndOpen(); });
    addRecentFiles(*menu->addMenu(tr("Open &Recent")));
    saveActions_ = {onWorkbench(tr("&Save"), QKeySequence::Save, [this] { documents_->save(false); }),
                    onWorkbench(tr("Save &As…"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_S),
                                [this] { documents_->save(true); })};
    menu->addSeparator();
    onWorkbench(tr("Next &Tab"), QKeySequence(Qt::CTRL | Qt::Key_Tab), [this] { documents_->step(1); });
    onWorkbench(tr("&Previous Tab"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Tab),
                [this] { documents_->step(-1); });
    onWorkbench(tr("&Close Tab"), QKeySequence(Qt::CTRL | Qt::Key_W), [this] { documents_->closeCurrent(); });
    menu->addSeparator();
    addDefinitionsMenu(*menu->addMenu(tr("Own &Definitions")));
    exportMenu_ = menu->addMenu(tr("&Export"));
    connect(exportMenu_, &QMenu::aboutToShow, this, [this] {
        if (exportMenu_->isEmpty())
            addExportMenu(*exportMenu_, reference(), [this] { return targets_->shown(); });
    });
    menu->addSeparator();
    menu->addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close);
}

void MainWindow::addRecentFiles(QMenu& menu) {
    connect(&menu, &QMenu::aboutToShow, this, [this, &menu] {
        menu.clear();
        for (const std::string& path : workspace_.recentFiles())
            menu.addAction(qt(path).replace('&', "&&"), this, [this, path] { open(qt(path)); });
        if (menu.isEmpty()) menu.addAction(tr("No files yet"))->setEnabled(false);
    });
}

void MainWindow::addDefinitionsMenu(QMenu& menu) {
    const auto folder = [this] { return definitions_ != nullptr ? definitions_->folder() : QString(); };
    menu.addAction(tr("&Choose Folder…"), this, [this, folder] {
        const QString chosen = QFileDialog::getExistingDirectory(this, tr("Own Definitions"), folder());
        if (!chosen.isEmpty()) chooseDefinitions(chosen);
    });
    QAction* reload = menu.addAction(tr("&Reload"), this, [this, folder] { useDefinitions(folder()); });
    QAction* stop =
        menu.addAction(tr("Use Only the &Shipped Definitions"), this, [this] { chooseDefinitions({}); });
    connect(&menu, &QMenu::aboutToShow, this, [folder, reload, stop] {
        for (QAction* action : {reload, stop}) action->setEnabled(!folder().isEmpty());
    });
}

void MainWindow::addViewMenu() {
    QMenu* menu = viewMenu_ = menuBar()->addMenu(tr("&View"));
    menu->addSeparator();
    for (const QString& title :
         {tr("Workbench"), tr("Reference"), tr("Opcode map"), tr("Compare"), tr("SQL")}) {
        const auto tab = static_cast<int>(tabActions_.size());
        tabActions_ += menu->addAction(title, QKeySequence(QStringLiteral("Alt+%1").arg(tab + 1)), this,
                                       [this, tab] { tabs_->setCurrentIndex(tab); });
    }
    menu->addSeparator();
    QAction* dark = menu->addAction(tr("&Dark Theme"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_T), this,
                                    [this] { setTheme(!theme_.dark, theme_.zoom); });
    dark->setCheckable(true);
    dark->setChecked(theme_.dark);
    menu->addAction(tr("Zoom &In"), this, [this] { setTheme(theme_.dark, theme_.zoom + kZoomStep); })
        ->setShortcuts({QKeySequence(Qt::CTRL | Qt::Key_Plus), QKeySequence(Qt::CTRL | Qt::Key_Equal)});
    menu->addAction(tr("Zoom &Out"), QKeySequence::ZoomOut, this,
                    [this] { setTheme(theme_.dark, theme_.zoom - kZoomStep); });
    menu->addAction(tr("Actual Si&ze"), QKeySequence(Qt::CTRL | Qt::Key_0), this,
                    [this] { setTheme(theme_.dark, 100); });
}

void MainWindow::addHelpMenus() {
    QMenu* menu = menuBar()->addMenu(tr("E&xamples"));
    for (const Example& example : examples()) {
        menu->addAction(example.title, this, [this, example] {
            tabs_->setCurrentIndex(WorkbenchTab);
            documents_->showExample(example.text);
        });
    }
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&Manual"), QKeySequence(Qt::SHIFT | Qt::Key_F1), this, [this] { openManual({}); });
    help->addAction(tr("&Keyboard Shortcuts"), this, [this] { openManual("workbench.md#keys"); });
    help->addAction(tr("&Find an Instruction"), QKeySequence(Qt::CTRL | Qt::Key_K), this,
                    [this] { search_->begin(); });
    help->addAction(tr("Between &Reference and Workbench"), QKeySequence(Qt::Key_F1), this,
                    &MainWindow::toggleReference);
    help->addSeparator();
    help->addAction(tr("&About ISA Explorer"), this, [this] {
        QMessageBox::about(this, tr("About ISA Explorer"),
                           tr("<h3>ISA Explorer %1</h3><p>Assembly and its bits, side by side.</p>"
                              "<p>MIT licence. Built with Qt %2.</p>")
                               .arg(ISAX_GUI_VERSION, qVersion()));
    });
}

void MainWindow::openManual(const QString& page) {
    auto* manual = findChild<HelpWindow*>();
    if (manual == nullptr) {
        manual = new HelpWindow(theme_, this);
        connect(this, &MainWindow::themeChanged, manual, &HelpWindow::applyTheme);
    }
    manual->show();
    manual->raise();
    manual->activateWindow();
    manual->turnTo(page);
}

void MainWindow::bindMenus() {
    for (QAction* action : std::exchange(documentActions_, {})) {
        for (QMenu* menu : {editMenu_, viewMenu_, instructionMenu_}) menu->removeAction(action);
        action->setEnabled(false);
        // Later, since it may be the one that led here. A submenu owns its action.
        (action->menu() != nullptr ? action->menu() : static_cast<QObject*>(action))->deleteLater();
    }
    WorkbenchPage* page = documents_->current().workbench();
    const bool inView = page != nullptr && tabs_->currentIndex() == WorkbenchTab;
    for (QAction* action : saveActions_) action->setEnabled(page != nullptr);
    for (const QMenu* menu : {editMenu_, instructionMenu_}) menu->menuAction()->setEnabled(inView);
    if (!inView) return;

    const QList<QAction*> lasting = viewMenu_->actions();
    page->addViewActions(*viewMenu_);
    documentActions_ = viewMenu_->actions().mid(lasting.size());
    viewMenu_->insertActions(lasting.front(), documentActions_);
    page->addEditActions(*editMenu_);
    page->addInstructionActions(*instructionMenu_);
    instructionMenu_->addAction(tr("&Export Diagram…"), page, [this, page] {
        if (const auto shown = page->details().instruction())
            return exportDiagram(this, theme_, shown->trace);
        status_->setText(tr("There is no instruction to export."));
    });
    documentActions_ += editMenu_->actions() + instructionMenu_->actions();
}

}  // namespace isax::gui
