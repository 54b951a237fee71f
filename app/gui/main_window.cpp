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

#include "app/gui/compare/compare_page.h"
#include "app/gui/examples.h"
#include "app/gui/export/export_actions.h"
#include "app/gui/opcode_map/opcode_map_page.h"
#include "app/gui/reference/reference_page.h"
#include "app/gui/reference/search_box.h"
#include "app/gui/source_file.h"
#include "app/gui/sql/sql_page.h"
#include "app/gui/widgets/target_bar.h"
#include "app/gui/workbench/details_pane.h"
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
    : catalog_(catalog),
      settings_(settings),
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
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    workbench_->addEditActions(*edit);
    addViewMenu();
    QMenu* instruction = menuBar()->addMenu(tr("&Instruction"));
    workbench_->addInstructionActions(*instruction);
    instruction->addAction(tr("&Export Diagram…"), this, [this] {
        if (const auto shown = workbench_->details().instruction())
            return exportDiagram(this, theme_, shown->trace);
        status_->setText(tr("There is no instruction to export."));
    });
    workbenchActions_ += edit->actions() + instruction->actions();
    addHelpMenus();

    connectWorkbench();
    load(examples().front().text, {});
    document().clearUndoRedoStacks();
}

// The widgets refer to the theme, so they go before it does.
MainWindow::~MainWindow() {
    delete takeCentralWidget();
}

QWidget* MainWindow::makePages() {
    tabs_ = new QTabBar;
    tabs_->setAccessibleName(tr("Pages"));
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);
    for (const QString& title :
         {tr("Workbench"), tr("Reference"), tr("Opcode map"), tr("Compare"), tr("SQL")}) {
        tabs_->addTab(title);
    }
    stack_ = new QStackedWidget;
    stack_->addWidget(workbench_);
    pages_[WorkbenchTab] = workbench_;
    connect(tabs_, &QTabBar::currentChanged, this, &MainWindow::enter);
    search_ = new SearchBox(theme_, [this]() -> const Reference& { return reference(); });
    search_->showTargets(targets_->shown());
    connect(targets_, &TargetBar::changed, this, [this] { search_->showTargets(targets_->shown()); });
    connect(search_, &SearchBox::opened, this, &MainWindow::openReference);

    auto* bar = new QFrame;
    bar->setObjectName("bar");
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(10, 5, 12, 5);
    row->addWidget(tabs_);
    row->addStretch();
    row->addWidget(targets_);
    row->addSpacing(10);
    row->addWidget(search_);

    auto* central = new QWidget;
    auto* column = new QVBoxLayout(central);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(stack_, 1);
    return central;
}

void MainWindow::connectWorkbench() {
    connect(workbench_, &WorkbenchPage::status, this, [this](const QString& text) {
        if (tabs_->currentIndex() == WorkbenchTab) status_->setText(text);
    });
    connect(targets_, &TargetBar::changed, this, [this] { workbench_->showTargets(targets_->shown()); });
    connect(&document(), &QTextDocument::modificationChanged, this,
            [this](bool modified) { setWindowModified(modified && !path_.isEmpty()); });
    connect(&workbench_->details(), &DetailsPane::opened, this, &MainWindow::openReference);
    workbench_->details().describeWith([this](const Trace& trace) {
        return reference().page({Address::Kind::Instruction, trace.id}, std::array{&trace.isa->target()});
    });
    workbench_->showTargets(targets_->shown());
}

const Reference& MainWindow::reference() {
    if (!reference_) reference_ = std::make_unique<Reference>(catalog_);
    return *reference_;
}

template <typename View, typename... Arguments>
View* MainWindow::makePage(Arguments&... arguments) {
    auto* page = new View(theme_, reference(), arguments...);
    stack_->addWidget(page);
    connect(page, &View::status, this, [this, page](const QString& text) {
        if (stack_->currentWidget() == page) status_->setText(text);
    });
    connect(this, &MainWindow::themeChanged, page, &View::applyTheme);
    connect(targets_, &TargetBar::changed, page, [this, page] { page->showTargets(targets_->shown()); });
    if constexpr (std::is_same_v<View, ReferencePage>) {
        connect(page, &View::tried, this, &MainWindow::tryExample);
    } else {
        connect(page, &View::opened, this, &MainWindow::openReference);
    }
    page->showTargets(targets_->shown());
    return page;
}

QWidget& MainWindow::pageOf(int tab) {
    QWidget*& page = pages_[tab];
    if (page != nullptr) return *page;
    if (tab == ReferenceTab) page = makePage<ReferencePage>(settings_);
    if (tab == OpcodeMapTab) page = makePage<OpcodeMapPage>();
    if (tab == CompareTab) page = makePage<ComparePage>();
    if (tab == SqlTab) page = makePage<SqlPage>();
    return *page;
}

ReferencePage& MainWindow::referencePage() {
    return static_cast<ReferencePage&>(pageOf(ReferenceTab));
}

void MainWindow::enter(int tab) {
    status_->setText(tab == ReferenceTab ? tr("Alt+Left goes back. F1 returns to the Workbench.")
                                         : QString());
    stack_->setCurrentWidget(&pageOf(tab));
    for (QAction* action : workbenchActions_) action->setEnabled(tab == WorkbenchTab);
    if (tabs_->hasFocus()) return;
    (tab == WorkbenchTab ? workbench_->editors().editor() : pageOf(tab)).setFocus();
}

void MainWindow::openReference(const Address& address) {
    referencePage().open(address);
    tabs_->setCurrentIndex(ReferenceTab);
}

void MainWindow::toggleReference() {
    if (tabs_->currentIndex() == ReferenceTab) return tabs_->setCurrentIndex(WorkbenchTab);
    if (tabs_->currentIndex() == WorkbenchTab) {
        const SourceEditor& editor = workbench_->editors().editor();
        const size_t line = editor.cursorLine();
        const auto written = editor.buffer().inspect(line, editor.cursorOffset()).written;
        const std::vector<Token> tokens = editor.buffer().tokens(line);
        const auto mnemonic = std::ranges::find(tokens, Token::Kind::Mnemonic, &Token::kind);
        if (written && !written->trace.id.empty()) {
            referencePage().open(written->trace);
        } else if (mnemonic != tokens.end()) {
            // Help is wanted most on a line that does not assemble.
            const std::string_view name = mnemonic->span.in(editor.buffer().line(line));
            const std::vector<Address> named = reference().named(name);
            if (named.size() != 1) return search_->begin(qt(name));
            referencePage().open(named.front());
        }
    }
    tabs_->setCurrentIndex(ReferenceTab);
}

void MainWindow::tryExample(const Page::Encodings::Example& example) {
    if (!mayDiscard()) return;
    keepUnsavedText();
    // Showing another target builds the example's page afresh.
    const Target& target = example.trace.isa->target();
    const std::string id = example.trace.id;
    load(qt(example.source) + '\n', {});
    targets_->switchOn(target);
    SourceEditor& editor = workbench_->editors().editor();
    editor.chooseTarget(&target);
    for (size_t line = 0; line < editor.buffer().lineCount(); ++line) {
        for (const Token& token : editor.buffer().tokens(line)) {
            const auto written = editor.buffer().inspect(line, token.span.begin).written;
            if (written && written->trace.id == id) return editor.moveTo(line, token.span.begin);
        }
    }
}

void MainWindow::addExports(QMenu& menu) {
    QMenu* exports = menu.addMenu(tr("&Export"));
    connect(exports, &QMenu::aboutToShow, this, [this, exports] {
        if (exports->isEmpty()) addExportMenu(*exports, reference(), [this] { return targets_->shown(); });
    });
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
    addExports(*menu);
    menu->addSeparator();
    menu->addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close);
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    workbench_->addViewActions(*menu);
    workbenchActions_ += menu->actions();
    menu->addSeparator();
    for (int tab = 0; tab < tabs_->count(); ++tab) {
        menu->addAction(tabs_->tabText(tab), QKeySequence(QStringLiteral("Alt+%1").arg(tab + 1)), this,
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
            if (mayDiscard()) load(example.text, {});
        });
    }
    QMenu* help = menuBar()->addMenu(tr("&Help"));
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
    emit themeChanged();
}

QTextDocument& MainWindow::document() const {
    return *workbench_->editors().editorOf(EditorPane::Mode::Assembly).document();
}

void MainWindow::load(const QString& text, const QString& path) {
    tabs_->setCurrentIndex(WorkbenchTab);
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

void MainWindow::keepUnsavedText() {
    if (path_.isEmpty() && document().isModified()) settings_.setValue(kUnsavedKey, document().toPlainText());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    keepUnsavedText();
    event->setAccepted(mayDiscard());
}

}  // namespace isax::gui
