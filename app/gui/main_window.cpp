#include "app/gui/main_window.h"

#include <QApplication>
#include <QDropEvent>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QVBoxLayout>

#include "app/gui/compare/compare_page.h"
#include "app/gui/definitions_watcher.h"
#include "app/gui/documents/document_tabs.h"
#include "app/gui/opcode_map/opcode_map_page.h"
#include "app/gui/reference/reference_page.h"
#include "app/gui/reference/search_box.h"
#include "app/gui/sql/sql_page.h"
#include "app/gui/widgets/notice_bar.h"
#include "app/gui/widgets/target_bar.h"
#include "app/gui/workbench/details_pane.h"
#include "app/gui/workbench/editor_pane.h"
#include "app/gui/workbench/source_editor.h"
#include "app/gui/workbench/workbench_page.h"
#include "core/catalog/catalog.h"

namespace isax::gui {

MainWindow::MainWindow(const Catalog& shipped, db::Workspace& workspace)
    : shipped_(shipped),
      workspace_(workspace),
      theme_(keptTheme(workspace)),
      workspaceNotice_(new NoticeBar),
      definitionsNotice_(new NoticeBar),
      status_(new QLabel) {
    QApplication::setStyle(QStringLiteral("Fusion"));
    styleApplication();
    setWindowIcon(QIcon(QStringLiteral(":/icons/isa-explorer.svg")));
    setAcceptDrops(true);

    status_->setObjectName("quiet");
    status_->setTextFormat(Qt::PlainText);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    status_->setContentsMargins(8, 1, 8, 1);
    statusBar()->addWidget(status_, 1);
    statusBar()->setSizeGripEnabled(false);

    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(workspaceNotice_);
    column->addWidget(definitionsNotice_);
    workspaceNotice_->setText(qt(workspace.notice()));
    workspace.onFailure([this](const std::string& message) { workspaceNotice_->add(qt(message)); });

    addMenus();
    buildPages(workspace.adoptDocuments());
    restoreLayout();
    installEventFilter(this);
}

// The widgets refer to the theme and the catalog, so they go first.
MainWindow::~MainWindow() {
    removeEventFilter(this);
    workspace_.onFailure({});
    delete takeCentralWidget();
}

void MainWindow::buildPages(std::vector<db::DocumentRecord> documents) {
    bar_ = makeBar();
    stack_ = new QStackedWidget;
    documents_ = new DocumentTabs(theme_, catalog(), workspace_);
    stack_->addWidget(documents_);
    pages_ = {documents_};
    auto* column = static_cast<QVBoxLayout*>(centralWidget()->layout());
    column->insertWidget(0, bar_);
    column->addWidget(stack_, 1);
    connectDocuments();
    documents_->showTargets(targets_->shown());
    documents_->restore(std::move(documents));
    documents_->current().focusView();
}

QWidget* MainWindow::makeBar() {
    tabs_ = new QTabBar;
    tabs_->setObjectName("pageTabs");
    tabs_->setAccessibleName(tr("Pages"));
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);
    for (const QAction* action : tabActions_) tabs_->addTab(action->text());
    connect(tabs_, &QTabBar::currentChanged, this, &MainWindow::enter);
    targets_ = new TargetBar(catalog().targets());
    restoreTargets();
    search_ = new SearchBox(theme_, [this]() -> const Reference& { return reference(); });
    search_->showTargets(targets_->shown());
    connect(targets_, &TargetBar::changed, this, [this] {
        search_->showTargets(targets_->shown());
        documents_->showTargets(targets_->shown());
        keepTargets();
    });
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
    return bar;
}

void MainWindow::connectDocuments() {
    connect(documents_, &DocumentTabs::status, this, [this](const QString& text) {
        if (tabs_->currentIndex() == WorkbenchTab) status_->setText(text);
    });
    connect(documents_, &DocumentTabs::notice, workspaceNotice_, &NoticeBar::add);
    connect(documents_, &DocumentTabs::workbenchBuilt, this, &MainWindow::connectWorkbench);
    connect(documents_, &DocumentTabs::detailsBuilt, this, [this](DetailsPane* details) {
        connect(details, &DetailsPane::opened, this, &MainWindow::openReference, Qt::UniqueConnection);
        details->describeWith([this](const Trace& trace) {
            return reference().page({Address::Kind::Instruction, trace.id}, std::array{&trace.isa->target()});
        });
    });
    connect(documents_, &DocumentTabs::currentChanged, this, &MainWindow::bindMenus);
    connect(documents_, &DocumentTabs::titleChanged, this, &MainWindow::retitle);
    connect(this, &MainWindow::themeChanged, documents_, &DocumentTabs::applyTheme);
}

void MainWindow::connectWorkbench(WorkbenchPage* page) {
    // An editor would take a dropped file's name as text.
    for (const SourceEditor* editor : page->findChildren<SourceEditor*>())
        editor->viewport()->installEventFilter(this);
    restoreSplit(*page);
}

void MainWindow::retitle() {
    const Document& document = documents_->current();
    const bool named = !document.path().isEmpty();
    setWindowModified(false);
    setWindowTitle(named ? tr("%1[*] – ISA Explorer").arg(document.title()) : tr("ISA Explorer"));
    setWindowModified(named && document.isModified());
}

const Reference& MainWindow::reference() {
    if (!reference_) reference_ = std::make_unique<Reference>(catalog());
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
    if (tab == ReferenceTab) page = makePage<ReferencePage>(workspace_);
    if (tab == OpcodeMapTab) page = makePage<OpcodeMapPage>();
    if (tab == CompareTab) page = makePage<ComparePage>();
    if (tab == SqlTab) page = makePage<SqlPage>(workspace_);
    return *page;
}

ReferencePage& MainWindow::referencePage() {
    return static_cast<ReferencePage&>(pageOf(ReferenceTab));
}

void MainWindow::enter(int tab) {
    status_->setText(tab == ReferenceTab ? tr("Alt+Left goes back. F1 returns to the Workbench.")
                                         : QString());
    stack_->setCurrentWidget(&pageOf(tab));
    bindMenus();
    layoutChanged_.start();
    if (tabs_->hasFocus()) return;
    if (tab == WorkbenchTab) return documents_->current().focusView();
    pageOf(tab).setFocus();
}

void MainWindow::open(const QString& path) {
    tabs_->setCurrentIndex(WorkbenchTab);
    documents_->open(path);
}

void MainWindow::openReference(const Address& address) {
    referencePage().open(address);
    tabs_->setCurrentIndex(ReferenceTab);
}

void MainWindow::toggleReference() {
    if (tabs_->currentIndex() == ReferenceTab) return tabs_->setCurrentIndex(WorkbenchTab);
    const WorkbenchPage* workbench = documents_->current().workbench();
    if (tabs_->currentIndex() == WorkbenchTab && workbench != nullptr) {
        const SourceEditor& editor = workbench->editors().editor();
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
    // Showing another target builds the example's page afresh.
    const Target& target = example.trace.isa->target();
    const std::string id = example.trace.id;
    const QString source = qt(example.source) + '\n';
    tabs_->setCurrentIndex(WorkbenchTab);
    documents_->showExample(source);
    targets_->switchOn(target);
    SourceEditor& editor = documents_->current().workbench()->editors().editor();
    editor.chooseTarget(&target);
    for (size_t line = 0; line < editor.buffer().lineCount(); ++line) {
        for (const Token& token : editor.buffer().tokens(line)) {
            const auto written = editor.buffer().inspect(line, token.span.begin).written;
            if (written && written->trace.id == id) return editor.moveTo(line, token.span.begin);
        }
    }
}

void MainWindow::useDefinitions(const QString& folder) {
    if (definitions_ == nullptr) {
        definitions_ = new DefinitionsWatcher(shipped_.file());
        definitions_->setParent(this);
        connect(definitions_, &DefinitionsWatcher::failed, this, [this](const QString& message) {
            definitionsNotice_->setText(tr("%1\nThe last good definitions stay in use.").arg(message));
            status_->clear();
        });
        connect(definitions_, &DefinitionsWatcher::loaded, this,
                [this](const std::shared_ptr<const Catalog>& loaded) {
                    definitionsNotice_->setText({});
                    nextCatalog_ = loaded;
                    switchCatalog();
                });
    }
    status_->setText(tr("Loading the definitions…"));
    definitions_->watch(folder);
}

void MainWindow::switchCatalog() {
    if (!nextCatalog_) return;
    if (QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr) {
        // The page that opened it is waiting for the answer.
        constexpr int kRetryMilliseconds = 200;
        return QTimer::singleShot(kRetryMilliseconds, this, &MainWindow::switchCatalog);
    }
    std::shared_ptr<const Catalog> next = std::exchange(nextCatalog_, nullptr);
    if (next->file() != catalog().file()) {
        documents_->keep();
        std::vector<db::DocumentRecord> documents = documents_->records();
        const int tab = tabs_->currentIndex();
        const auto address =
            pages_[ReferenceTab] != nullptr ? std::optional(referencePage().page().address) : std::nullopt;
        exportMenu_->clear();
        delete stack_;
        delete bar_;
        reference_.reset();
        ownCatalog_ = std::move(next);
        buildPages(std::move(documents));
        if (address && !address->name.empty()) referencePage().open(*address);
        tabs_->setCurrentIndex(tab);
    }
    // After the new editor's own first words.
    QTimer::singleShot(0, this, [this] {
        const QString& folder = definitions_->folder();
        status_->setText(folder.isEmpty() ? tr("Using the shipped definitions.")
                                          : tr("Using the definitions in %1").arg(folder));
    });
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (watched == this && (type == QEvent::Resize || type == QEvent::Move)) layoutChanged_.start();
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop) return false;
    auto* drop = static_cast<QDropEvent*>(event);
    const QList<QUrl> urls = drop->mimeData()->urls();
    if (urls.isEmpty() || !std::ranges::all_of(urls, &QUrl::isLocalFile)) return false;
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (type != QEvent::Drop) return true;
    // Later, since opening may close the editor that took the drop.
    for (const QUrl& url : urls) QTimer::singleShot(0, this, [this, url] { open(url.toLocalFile()); });
    return true;
}

}  // namespace isax::gui
