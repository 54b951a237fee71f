#pragma once

#include <QSplitter>

#include "app/gui/theme/theme.h"
#include "app/gui/widgets/strings.h"
#include "core/editing/buffer.h"
#include "core/editing/copy_formats.h"

class QMenu;

namespace isax::gui {

class CardColumn;
class DetailsPane;
class EditorPane;
class SummaryBar;

/// Text on the left, each target's bits on the right, and edits in both directions.
class WorkbenchPage final : public QSplitter {
    Q_OBJECT
public:
    WorkbenchPage(const Theme& theme, const Catalog& catalog, QWidget* parent = nullptr);

    [[nodiscard]] EditorPane& editors() const { return *editors_; }
    [[nodiscard]] DetailsPane& details() const;
    void showTargets(const std::vector<const Target*>& targets);
    /// Puts assembly in the editor, as one step of undo.
    void load(const QString& text);
    void addEditActions(QMenu& menu);
    void addViewActions(QMenu& menu);
    void addInstructionActions(QMenu& menu);
    void applyTheme();

signals:
    /// For the status bar: what is under the mouse, or what an action did.
    void status(const QString& text);

private:
    void refresh(bool edited);
    void point(const Pointed& part);
    void showHelp();
    void edit(const std::expected<Rewrite, std::string>& rewrite);
    void applyFix();
    void commuteCurrent();
    void copy(const std::expected<std::string, std::string>& text);
    void copySelection(CopyFormat format);
    void addCopyActions(QMenu& menu);
    void showEditorMenu(QPoint position);
    void showCopyMenu(const Trace& shown, QPoint position);

    EditorPane* editors_;
    SummaryBar* summary_;
    CardColumn* cards_;
    Inspection inspection_;
    bool typing_ = false;  ///< The cursor has not left its line since the last edit.
    QString outcome_;      ///< Of an edit that the page is about to hear of.
};

}  // namespace isax::gui
