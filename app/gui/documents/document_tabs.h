#pragma once

#include <QTimer>

#include "app/gui/documents/document.h"
#include "app/gui/workbench/details_pane.h"
#include "app/gui/workbench/workbench_page.h"

class QStackedWidget;
class QTabBar;

namespace isax::gui {

/// The open documents, each kept in the workspace as it changes. After restore() there is always one.
class DocumentTabs final : public QWidget {
    Q_OBJECT
public:
    DocumentTabs(const Theme& theme, const Catalog& catalog, db::Workspace& workspace);

    /// With no records, opens the first example.
    void restore(std::vector<db::DocumentRecord> records);
    [[nodiscard]] std::vector<db::DocumentRecord> records() const;
    [[nodiscard]] std::vector<Document*> documents() const;
    [[nodiscard]] Document& current() const;

    void addUntitled();
    /// In the current tab if that holds nothing of the user's, otherwise in a new one.
    void showExample(const QString& text);
    /// Says why not, if it cannot.
    void open(const QString& path);
    void askAndOpen();
    bool save(bool askForPath);
    /// Asks about anything unsaved.
    void closeCurrent();
    void step(int tabs);
    /// Writes what has changed to the workspace. False on a failure.
    bool keep();
    /// For when the workspace cannot keep the work. False if the user cancels.
    bool offerToSaveAll();

    void showTargets(const std::vector<const Target*>& targets);
    void applyTheme();

signals:
    void detailsBuilt(isax::gui::DetailsPane* details);
    void workbenchBuilt(isax::gui::WorkbenchPage* page);
    void currentChanged();
    void titleChanged();
    void status(const QString& text);
    void notice(const QString& text);

private:
    [[nodiscard]] Document& at(int index) const;
    [[nodiscard]] Document* withPath(const QString& path) const;
    [[nodiscard]] int indexOf(const Document& document) const;
    int add(Document* document);
    std::expected<void, QString> build(Document& document);
    void enter(int index);
    void remove(int index);
    void retitle(const Document& document);
    void keepSoon();
    bool mayDiscard();
    void warn(const QString& text);

    const Theme& theme_;
    const Catalog& catalog_;
    db::Workspace& workspace_;
    std::vector<const Target*> targets_;
    QTabBar* tabs_;
    QStackedWidget* stack_;
    QTimer pause_;     ///< Work is kept at a pause in the typing,
    QTimer deadline_;  ///< or after this long without one.
};

}  // namespace isax::gui
