#pragma once

#include <QFrame>
#include <memory>

#include "app/gui/theme/theme.h"
#include "app/gui/widgets/background.h"
#include "app/gui/widgets/row_model.h"
#include "core/loops/tail_predication.h"

class QLabel;
class QPushButton;

namespace isax {
class AssemblyBuffer;
class BufferProgram;
}  // namespace isax

namespace isax::gui {

class RowTable;
class SourceEditor;

/// The tail-predication verdict of each loop in an editor. It is hidden while there are none.
class LoopsPane final : public QFrame {
    Q_OBJECT
public:
    LoopsPane(const Theme& theme, SourceEditor& editor, AssemblyBuffer& buffer, QWidget* parent = nullptr);

    /// Checks the loops on another thread if the text has changed, and shows the one at the cursor.
    void follow();
    /// Rewrites the chosen loop, as one step of undo, if it is convertible.
    void rewrite();
    void applyTheme();

signals:
    /// It may have come or gone.
    void presented();

private:
    using Programs = std::vector<std::shared_ptr<const BufferProgram>>;
    struct Checked {
        Loop loop;
        std::shared_ptr<const BufferProgram> program;
    };
    /// What a row of the table is about.
    struct Subject {
        size_t loop = 0;
        size_t line = 0;
    };

    /// The text has changed, so the rewrites no longer apply.
    void outdate();
    /// Only while the buffer is not behind, when they cost nothing.
    [[nodiscard]] Programs programs() const;
    void present(std::vector<Checked> loops);
    void choose(size_t row);
    void chooseAtCursor();

    SourceEditor& editor_;
    AssemblyBuffer& buffer_;
    QLabel* count_;
    QPushButton* rewrite_;
    RowTable* table_;
    QLabel* detail_;
    Programs programs_;
    std::vector<Checked> loops_;
    std::vector<Subject> subjects_;
    size_t chosen_ = 0;
    bool checking_ = false;
    bool current_ = false;  ///< `loops_` are those of the text as it is.
    Background background_;
};

}  // namespace isax::gui
