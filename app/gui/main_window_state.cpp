#include <QApplication>
#include <QCloseEvent>
#include <QScreen>
#include <QTabBar>

#include "app/gui/documents/document_tabs.h"
#include "app/gui/main_window.h"
#include "app/gui/widgets/target_bar.h"
#include "app/gui/workbench/workbench_page.h"
#include "core/catalog/catalog.h"

namespace isax::gui {
namespace {

constexpr const char* kThemeKey = "theme";
constexpr const char* kZoomKey = "zoom";
constexpr const char* kGeometryKey = "geometry";
constexpr const char* kSplitKey = "workbench_split";
constexpr const char* kPageKey = "page";
constexpr const char* kDefinitionsKey = "definitions";

/// One key for each, so that a target which is away with its definitions is remembered.
std::string shownKey(const Target& target) {
    return "shown/" + target.name;
}

QByteArray keptBytes(const db::Workspace& workspace, const char* key) {
    return QByteArray::fromBase64(QByteArray::fromStdString(workspace.preference(key)));
}

}  // namespace

Theme MainWindow::keptTheme(const db::Workspace& workspace) {
    const bool desktopIsDark = QApplication::palette().color(QPalette::Window).lightnessF() < 0.5F;
    return Theme(workspace.preference(kThemeKey, desktopIsDark ? "dark" : "light") == "dark",
                 qt(workspace.preference(kZoomKey, "100")).toInt());
}

void MainWindow::styleApplication() {
    QApplication::setPalette(theme_.palette());
    QApplication::setFont(theme_.body);
    setStyleSheet(theme_.styleSheet());
}

void MainWindow::setTheme(bool dark, int zoom) {
    theme_ = Theme(dark, zoom);
    workspace_.setPreference(kThemeKey, theme_.dark ? "dark" : "light");
    workspace_.setPreference(kZoomKey, std::to_string(theme_.zoom));
    styleApplication();
    emit themeChanged();
}

void MainWindow::restoreTargets() {
    std::vector<const Target*> shown;
    for (const Target& target : catalog().targets()) {
        if (workspace_.preference(shownKey(target), target.shownByDefault ? "yes" : "no") == "yes")
            shown.push_back(&target);
    }
    if (!shown.empty()) targets_->setShown(shown);
}

void MainWindow::keepTargets() {
    const std::vector<const Target*> shown = targets_->shown();
    for (const Target& target : catalog().targets())
        workspace_.setPreference(shownKey(target), std::ranges::contains(shown, &target) ? "yes" : "no");
}

void MainWindow::restoreLayout() {
    constexpr int kPauseMilliseconds = 400;
    layoutChanged_.setSingleShot(true);
    layoutChanged_.setInterval(kPauseMilliseconds);
    connect(&layoutChanged_, &QTimer::timeout, this, &MainWindow::keepLayout);
    if (!restoreGeometry(keptBytes(workspace_, kGeometryKey)))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    tabs_->setCurrentIndex(qt(workspace_.preference(kPageKey)).toInt());
    if (const std::string folder = workspace_.preference(kDefinitionsKey); !folder.empty())
        useDefinitions(qt(folder));
}

void MainWindow::restoreSplit(WorkbenchPage& page) {
    page.restoreState(keptBytes(workspace_, kSplitKey));
    connect(&page, &QSplitter::splitterMoved, this, [this, &page] {
        workspace_.setPreference(kSplitKey, page.saveState().toBase64().toStdString());
    });
}

void MainWindow::keepLayout() {
    workspace_.setPreference(kGeometryKey, saveGeometry().toBase64().toStdString());
    workspace_.setPreference(kPageKey, std::to_string(tabs_->currentIndex()));
}

void MainWindow::chooseDefinitions(const QString& folder) {
    workspace_.setPreference(kDefinitionsKey, folder.toStdString());
    useDefinitions(folder);
}

// Unsaved text comes back with the next start, so nothing is asked unless it cannot be kept.
void MainWindow::closeEvent(QCloseEvent* event) {
    keepLayout();
    event->setAccepted((documents_->keep() && workspace_.isOnDisk()) || documents_->offerToSaveAll());
}

}  // namespace isax::gui
