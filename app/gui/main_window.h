#pragma once

#include <QMainWindow>

#include "app/gui/theme/theme.h"

class QLabel;
class QSettings;
class QTextDocument;

namespace isax {
class Catalog;
}

namespace isax::gui {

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

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* makePages();
    void addFileMenu();
    void addViewMenu();
    void addHelpMenus();
    void styleApplication();
    void setTheme(bool dark, int zoom);
    void load(const QString& text, const QString& path);
    bool save(bool askForPath);
    /// Whether the text may go: it is unchanged, or the user has saved it or let it go.
    bool mayDiscard();
    [[nodiscard]] QTextDocument& document() const;

    QSettings& settings_;
    Theme theme_;
    TargetBar* targets_ = nullptr;
    WorkbenchPage* workbench_ = nullptr;
    QLabel* status_ = nullptr;
    QString path_;
};

}  // namespace isax::gui
