#pragma once

#include <QMainWindow>
#include <memory>

#include "app/gui/theme/theme.h"
#include "core/reference/page.h"

class QLabel;
class QSettings;
class QStackedWidget;
class QTabBar;
class QTextDocument;

namespace isax {
class Catalog;
class Reference;
}  // namespace isax

namespace isax::gui {

class ReferencePage;
class SearchBox;
class TargetBar;
class WorkbenchPage;

/// The menus, the choice of page and targets, the theme and the open file.
class MainWindow final : public QMainWindow {
    Q_OBJECT
public:
    /// The catalog and the settings must outlive the window.
    MainWindow(const Catalog& catalog, QSettings& settings);
    ~MainWindow() override;

    [[nodiscard]] const Theme& theme() const { return theme_; }
    /// Says why not, if it cannot.
    void open(const QString& path);
    void openReference(const Address& address);

signals:
    void themeChanged();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    enum Tab : uint8_t { WorkbenchTab, ReferenceTab, OpcodeMapTab, CompareTab, SqlTab };

    QWidget* makePages();
    /// Builds a tab's page on first use, so that starting pays only for the Workbench.
    QWidget& pageOf(int tab);
    template <typename View, typename... Arguments>
    View* makePage(Arguments&... arguments);
    ReferencePage& referencePage();
    /// Opened on first use.
    const Reference& reference();
    void enter(int tab);
    void connectWorkbench();
    void toggleReference();
    void tryExample(const Page::Encodings::Example& example);
    void addFileMenu();
    void addExports(QMenu& menu);
    void addViewMenu();
    void addHelpMenus();
    void styleApplication();
    void setTheme(bool dark, int zoom);
    void load(const QString& text, const QString& path);
    bool save(bool askForPath);
    /// Whether the text may go: it is unchanged, or the user has saved it or let it go.
    bool mayDiscard();
    void keepUnsavedText();
    [[nodiscard]] QTextDocument& document() const;

    const Catalog& catalog_;
    QSettings& settings_;
    Theme theme_;
    std::unique_ptr<Reference> reference_;
    QTabBar* tabs_ = nullptr;
    QStackedWidget* stack_ = nullptr;
    std::array<QWidget*, SqlTab + 1> pages_{};
    QList<QAction*>
        workbenchActions_;  ///< Off on other pages, where they would edit text that is out of sight.
    SearchBox* search_ = nullptr;
    TargetBar* targets_ = nullptr;
    WorkbenchPage* workbench_ = nullptr;
    QLabel* status_ = nullptr;
    QString path_;
};

}  // namespace isax::gui
