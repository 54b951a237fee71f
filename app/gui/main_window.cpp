#include "app/gui/main_window.h"

#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QVBoxLayout>

#include "app/gui/examples.h"
#include "app/gui/source_file.h"
#include "app/gui/widgets/target_bar.h"
#include "app/gui/workbench/editor_pane.h"
#include "app/gui/workbench/source_editor.h"
#include "app/gui/workbench/workbench_page.h"
#include "core/catalog/catalog.h"

namespace isax::gui {
namespace {

constexpr const char* kTitle = "ISA Explorer";
constexpr const char* kDarkKey = "view/dark";
constexpr const char* kZoomKey = "view/zoom";
constexpr const char* kUnsavedKey = "workbench/unsaved";
constexpr int kZoomStep = 10;

bool desktopIsDark() {
    return QApplication::palette().color(QPalette::Window).lightnessF() < 0.5F;
}

QString fileFilter() {
    return MainWindow::tr("Assembly (*.s *.S *.asm *.txt);;All files (*)");
}

}  // namespace

MainWindow::MainWindow(const Catalog& catalog, QSettings& settings)
    : settings_(settings),
      theme_(settings.value(kDarkKey, desktopIsDark()).toBool(), settings.value(kZoomKey, 100).toInt()) {
    QApplication::setStyle(QStringLiteral("Fusion"));
    styleApplication();
    setWindowIcon(QIcon(QStringLiteral(":/icons/isa-explorer.svg")));
    targets_ = new TargetBar(catalog.targets());
    workbench_ = new WorkbenchPage(theme_, catalog);
    setCentralWidget(makePages());

    status_ = new QLabel;
    status_->setObjectName("quiet");
    status_->setTextFormat(Qt::PlainText);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    status_->setContentsMargins(8, 1, 8, 1);
    statusBar()->addWidget(status_, 1);
    statusBar()->setSizeGripEnabled(false);

    addFileMenu();
    workbench_->addEditActions(*menuBar()->addMenu(tr("&Edit")));
    addViewMenu();
    workbench_->addInstructionActions(*menuBar()->addMenu(tr("&Instruction")));
    addHelpMenus();

    connect(workbench_, &WorkbenchPage::status, status_, &QLabel::setText);
    connect(targets_, &TargetBar::changed, this, [this] { workbench_->showTargets(targets_->shown()); });
    connect(&document(), &QTextDocument::modificationChanged, this,
            [this](bool modified) { setWindowModified(modified && !path_.isEmpty()); });
    workbench_->showTargets(targets_->shown());
    load(examples().front().text, {});
    document().clearUndoRedoStacks();
}

// The widgets refer to the theme, so they go before it does.
MainWindow::~MainWindow() {
    delete takeCentralWidget();
}

QWidget* MainWindow::makePages() {
    auto* tabs = new QTabBar;
    auto* pages = new QStackedWidget;
    tabs->setAccessibleName(tr("Pages"));
    tabs->setExpanding(false);
    tabs->setUsesScrollButtons(false);
    tabs->addTab(tr("Workbench"));
    pages->addWidget(workbench_);
    connect(tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);

    auto* bar = new QFrame;
    bar->setObjectName("bar");
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(10, 5, 12, 5);
    row->addWidget(tabs);
    row->addStretch();
    row->addWidget(targets_);

    auto* central = new QWidget;
    auto* column = new QVBoxLayout(central);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(pages, 1);
    return central;
}

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&New"), QKeySequence::New, this, [this] {
        if (mayDiscard()) load({}, {});
    });
    menu->addAction(tr("&Open…"), QKeySequence::Open, this, [this] {
        const QString path = QFileDialog::getOpenFileName(this, tr("Open"), path_, fileFilter());
        if (!path.isEmpty() && mayDiscard()) open(path);
    });
    menu->addAction(tr("&Reopen Unsaved Text"), this,
                    [this] {
                        if (mayDiscard()) load(settings_.value(kUnsavedKey).toString(), {});
                    })
        ->setEnabled(settings_.contains(kUnsavedKey));
    menu->addAction(tr("&Save"), QKeySequence::Save, this, [this] { save(path_.isEmpty()); });
    menu->addAction(tr("Save &As…"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_S), this,
                    [this] { save(true); });
    menu->addSeparator();
    menu->addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close);
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    workbench_->addViewActions(*menu);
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
            if (mayDiscard()) load(example.text, {});
        });
    }
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About ISA Explorer"), this, [this] {
        QMessageBox::about(this, tr("About ISA Explorer"),
                           tr("<h3>ISA Explorer %1</h3><p>Assembly and its bits, side by side.</p>"
                              "<p>MIT licence. Built with Qt %2.</p>")
                               .arg(ISAX_GUI_VERSION, qVersion()));
    });
}

void MainWindow::styleApplication() {
    QApplication::setPalette(theme_.palette());
    QApplication::setFont(theme_.body);
    setStyleSheet(theme_.styleSheet());
}

void MainWindow::setTheme(bool dark, int zoom) {
    theme_ = Theme(dark, zoom);
    settings_.setValue(kDarkKey, theme_.dark);
    settings_.setValue(kZoomKey, theme_.zoom);
    styleApplication();
    workbench_->applyTheme();
}

QTextDocument& MainWindow::document() const {
    return *workbench_->editors().editorOf(EditorPane::Mode::Assembly).document();
}

void MainWindow::load(const QString& text, const QString& path) {
    path_.clear();
    setWindowModified(false);
    workbench_->load(text);
    document().setModified(false);
    path_ = path;
    setWindowTitle(path.isEmpty() ? kTitle : QFileInfo(path).fileName() + "[*] – " + kTitle);
}

void MainWindow::open(const QString& path) {
    const auto text = readSourceFile(path);
    if (!text) {
        QMessageBox::warning(this, kTitle, asRichText(tr("Cannot open %1: %2").arg(path, text.error())));
        return;
    }
    const bool unsaved = path_.isEmpty() && document().isModified();
    load(*text, path);
    if (!unsaved) document().clearUndoRedoStacks();
}

bool MainWindow::save(bool askForPath) {
    const QString path =
        askForPath ? QFileDialog::getSaveFileName(this, tr("Save"), path_, fileFilter()) : path_;
    if (path.isEmpty()) return false;
    // The raw text keeps no-break spaces, which the plain text would turn into spaces.
    const auto written =
        writeSourceFile(path, document().toRawText().replace(QChar::ParagraphSeparator, '\n'));
    if (!written) {
        QMessageBox::warning(this, kTitle, asRichText(tr("Cannot save %1: %2").arg(path, written.error())));
        return false;
    }
    path_ = path;
    setWindowTitle(QFileInfo(path).fileName() + "[*] – " + kTitle);
    document().setModified(false);
    status_->setText(tr("Saved the assembly in %1").arg(path));
    return true;
}

// Text with no file is a scratch pad: what replaces it can be undone, and closing keeps it, so nothing is
// asked.
bool MainWindow::mayDiscard() {
    if (path_.isEmpty() || !document().isModified()) return true;
    const auto answer =
        QMessageBox::question(this, kTitle, asRichText(tr("Save the changes to %1?").arg(path_)),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(false));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (path_.isEmpty() && document().isModified()) settings_.setValue(kUnsavedKey, document().toPlainText());
    event->setAccepted(mayDiscard());
}

}  // namespace isax::gui
