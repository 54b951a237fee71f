#pragma once

#include <QPlainTextEdit>
#include <QTimer>
#include <map>
#include <memory>

#include "app/gui/theme/theme.h"
#include "app/gui/widgets/background.h"
#include "app/gui/widgets/strings.h"
#include "core/editing/buffer.h"

namespace isax::gui {

class Gutter;

/// A text editor that keeps a Buffer in step, and shows what it says about the lines in view.
class SourceEditor final : public QPlainTextEdit {
    Q_OBJECT
public:
    /// Of catching up with a long text.
    enum class Work : uint8_t { None, Running, Cancelled };

    /// Each line's other face starts at `marginColumn`, where there is room.
    SourceEditor(const Theme& theme, std::unique_ptr<Buffer> buffer, int marginColumn,
                 QWidget* parent = nullptr);

    [[nodiscard]] const Buffer& buffer() const { return *buffer_; }
    void showTargets(std::vector<const Target*> targets);
    void chooseTarget(const Target* target);
    /// Has `changed` sent, for a change that was made to the buffer itself.
    void announce();
    void stopOrResume();

    [[nodiscard]] size_t cursorLine() const { return textCursor().blockNumber(); }
    /// In UTF-8 bytes.
    [[nodiscard]] uint32_t cursorOffset() const;
    void moveTo(size_t line, uint32_t offset);
    /// One step of undo. The edits are in the order of the text.
    void apply(const std::vector<TextEdit>& edits);
    /// Replaces everything, as one step of undo, and moves to the first instruction.
    /// With a `target` the new text is written for it, and the same undo restores the choice before.
    void replaceText(const QString& text, const Target* target = nullptr);

    /// Colours the tokens of the instruction at the cursor as its fields are.
    void setInspection(const Inspection& inspection);
    /// Tints whole lines, such as those that block a loop.
    void markLines(std::map<size_t, Mark> lines);
    [[nodiscard]] const std::map<size_t, Mark>& markedLines() const { return marked_; }
    void light(const std::string& key);
    void applyTheme();

    struct VisibleLine {
        size_t index = 0;
        QRectF box;  ///< In the viewport.
        qreal textEnd = 0;
    };
    [[nodiscard]] std::vector<VisibleLine> visibleLines() const;
    /// In the viewport.
    [[nodiscard]] QRectF boxOf(size_t line, TextSpan span) const;

signals:
    /// Once for all the edits and moves of one input event. `edited` is whether the text changed.
    void changed(bool edited);
    void workChanged(isax::gui::SourceEditor::Work work);
    void pointed(const isax::gui::Pointed& part);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void mirror(int position, int charsAdded);
    void catchUp();
    void setWork(Work work);
    void colourLinesInView();
    void placeGutter();
    [[nodiscard]] int positionOf(size_t line, uint32_t offset) const;
    [[nodiscard]] std::vector<TextPart> currentTokens() const;
    [[nodiscard]] QRect rowOf(size_t line) const;
    /// The summary of the instruction whose mnemonic is at a point; empty if none is.
    [[nodiscard]] QString summaryAt(size_t line, QPointF point) const;
    void paintUnderText(QPainter& painter) const;
    void paintOverText(QPainter& painter, const VisibleLine& line) const;

    const Theme& theme_;
    std::unique_ptr<Buffer> buffer_;
    int marginColumn_;
    Gutter* gutter_;
    Inspection inspection_;
    std::string lit_;
    std::map<size_t, Mark> marked_;
    /// What was last painted around each line in view, to repaint only the lines where that changes.
    std::vector<std::string> painted_;
    bool announcing_ = false;
    bool edited_ = false;
    Work work_ = Work::None;
    QTimer pause_;
    Background background_;
};

}  // namespace isax::gui
