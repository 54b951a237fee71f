#pragma once

#include <QTimer>
#include <QWidget>

#include "app/gui/theme/theme.h"
#include "app/gui/widgets/strings.h"
#include "core/editing/buffer.h"

class QFrame;
class QStackedWidget;
class QTabBar;

namespace isax {
class AssemblyBuffer;
class HexBuffer;
}  // namespace isax

namespace isax::gui {

class CompletionPopup;
class HintBar;
class LoopsPane;
class ProblemsPane;
class ReadingBar;
class SourceEditor;
class TargetChoice;

/// The left of the Workbench: an editor of assembly and one of bytes, their target, hints and problems.
class EditorPane final : public QWidget {
    Q_OBJECT
public:
    enum class Mode : uint8_t { Assembly, Bytes };

    EditorPane(const Theme& theme, const Catalog& catalog, QWidget* parent = nullptr);

    [[nodiscard]] Mode mode() const;
    void setMode(Mode mode);
    /// That of the current mode.
    [[nodiscard]] SourceEditor& editor() const { return editorOf(mode()); }
    [[nodiscard]] SourceEditor& editorOf(Mode mode) const;
    void showTargets(const std::vector<const Target*>& targets);
    [[nodiscard]] LoopsPane& loops() const { return *loops_; }
    void offerCompletions();
    void accept(const Suggestion& suggestion);
    /// Rewrites the assembly for another target, as one step of undo. Returns what happened.
    QString portTo(const Target& target);
    void applyTheme();

signals:
    void changed(bool edited);
    void pointed(const isax::gui::Pointed& part);

private:
    QFrame* makeBar();
    void enterMode();
    void seedBytes();
    void follow(bool edited);
    void listProblems();

    const Theme& theme_;
    const Catalog& catalog_;
    AssemblyBuffer* assembly_ = nullptr;
    HexBuffer* hex_ = nullptr;
    QTabBar* modes_;
    TargetChoice* writtenFor_;
    QFrame* bar_;
    QStackedWidget* editors_;
    HintBar* hint_;
    ReadingBar* reading_;
    ProblemsPane* problems_;
    LoopsPane* loops_ = nullptr;
    CompletionPopup* completions_ = nullptr;
    std::vector<Problem> unported_;  ///< The lines that the last port left, until the next edit.
    QTimer pause_;                   ///< The list of problems waits for a pause in the typing.
};

}  // namespace isax::gui
