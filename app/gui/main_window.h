#pragma once

#include <QMainWindow>
#include <QTimer>
#include <memory>

#include "app/gui/theme/theme.h"
#include "core/reference/page.h"
#include "db/workspace.h"

class QLabel;
class QStackedWidget;
class QTabBar;

namespace isax {
class Catalog;
class Reference;
}  // namespace isax

namespace isax::gui {

class DefinitionsWatcher;
class DocumentTabs;
class NoticeBar;
class ReferencePage;
class SearchBox;
class TargetBar;
class WorkbenchPage;

/// The choice of page, targets and catalog. Its menus are in main_window_menus.cpp, and what it keeps in the
/// workspace is in main_window_state.cpp.
class MainWindow final : public QMainWindow {
    Q_OBJECT
public:
    /// The catalog and the workspace must outlive the window.
    MainWindow(const Catalog& shipped, db::Workspace& workspace);
    ~MainWindow() override;

    [[nodiscard]] const Theme& theme() const { return theme_; }
    [[nodiscard]] const Catalog& catalog() const { return ownCatalog_ ? *ownCatalog_ : shipped_; }
    /// Says why not, if it cannot.
    void open(const QString& path);
    void openReference(const Address& address);
    /// Follows a folder of the user's definitions; empty for none. Returns before they are loaded.
    void useDefinitions(const QString& folder);

signals:
    void themeChanged();

protected:
    void closeEvent(QCloseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum Tab : uint8_t { WorkbenchTab, ReferenceTab, OpcodeMapTab, CompareTab, SqlTab };

    /// Builds everything that refers to the catalog.
    void buildPages(std::vector<db::DocumentRecord> documents);
    QWidget* makeBar();
    /// Builds a tab's page on first use, so that starting pays only for the Workbench.
    QWidget& pageOf(int tab);
    template <typename View, typename... Arguments>
    View* makePage(Arguments&... arguments);
    ReferencePage& referencePage();
    /// Opened on first use.
    const Reference& reference();
    void enter(int tab);
    void connectDocuments();
    void connectWorkbench(WorkbenchPage* page);
    void retitle();
    void toggleReference();
    void tryExample(const Page::Encodings::Example& example);
    void switchCatalog();

    void addMenus();
    void addFileMenu();
    void addRecentFiles(QMenu& menu);
    void addDefinitionsMenu(QMenu& menu);
    void addViewMenu();
    void addHelpMenus();
    /// With no `page`, it stays at the one that it shows.
    void openManual(const QString& page);
    /// Points the menus at the document in view, so that none edits text that is out of sight.
    void bindMenus();

    static Theme keptTheme(const db::Workspace& workspace);
    void styleApplication();
    void setTheme(bool dark, int zoom);
    void restoreTargets();
    void keepTargets();
    void restoreLayout();
    void restoreSplit(WorkbenchPage& page);
    void keepLayout();
    void chooseDefinitions(const QString& folder);

    const Catalog& shipped_;
    db::Workspace& workspace_;
    Theme theme_;
    std::shared_ptr<const Catalog> ownCatalog_;
    std::shared_ptr<const Catalog> nextCatalog_;
    std::unique_ptr<Reference> reference_;
    DefinitionsWatcher* definitions_ = nullptr;
    QTimer layoutChanged_;

    NoticeBar* workspaceNotice_ = nullptr;
    NoticeBar* definitionsNotice_ = nullptr;
    QLabel* status_ = nullptr;
    QMenu* editMenu_ = nullptr;
    QMenu* viewMenu_ = nullptr;
    QMenu* instructionMenu_ = nullptr;
    QMenu* exportMenu_ = nullptr;
    QList<QAction*> documentActions_;  ///< Made afresh for each document.
    QList<QAction*> saveActions_;
    QList<QAction*> tabActions_;

    QWidget* bar_ = nullptr;
    QTabBar* tabs_ = nullptr;
    QStackedWidget* stack_ = nullptr;
    std::array<QWidget*, SqlTab + 1> pages_{};
    SearchBox* search_ = nullptr;
    TargetBar* targets_ = nullptr;
    DocumentTabs* documents_ = nullptr;
};

}  // namespace isax::gui
