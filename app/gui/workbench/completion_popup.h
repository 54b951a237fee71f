#pragma once

#include <QFrame>

#include "app/gui/theme/theme.h"
#include "core/editing/assistance.h"

namespace isax::gui {

class RowTable;
class SourceEditor;

/// Offers completions under an editor's cursor. It is a child of the window and never takes the focus.
/// Tab takes the first, and Enter only one that was moved to, so that Enter still ends a finished line.
class CompletionPopup final : public QFrame {
    Q_OBJECT
public:
    CompletionPopup(const Theme& theme, SourceEditor& editor, const AssemblyBuffer& buffer, QWidget* host);

    /// Lists what fits at the cursor, however little is typed.
    void offer() { refresh(0); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh(uint32_t fewestTyped);
    bool handleKey(const QKeyEvent& event);
    void showRows();
    void accept(int index);

    const Theme& theme_;
    SourceEditor& editor_;
    const AssemblyBuffer& buffer_;
    RowTable* list_;
    Completions completions_;
    int first_ = 0;     ///< The completion in the top row.
    int current_ = -1;  ///< Negative until an arrow key is pressed.
    bool typed_ = false;
};

}  // namespace isax::gui
