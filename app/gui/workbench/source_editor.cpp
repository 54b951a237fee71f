#include "app/gui/workbench/source_editor.h"

#include <QPainter>
#include <QTextBlock>

#include "app/gui/widgets/painting.h"
#include "app/gui/workbench/gutter.h"
#include "app/gui/workbench/highlighter.h"
#include "core/catalog/catalog.h"

namespace isax::gui {
namespace {

constexpr int kCatchUpMilliseconds = 120;

/// The same text means something else on another target, so a port's undo has to restore both.
class TargetChange final : public QAbstractUndoItem {
public:
    TargetChange(SourceEditor& editor, const Target* after)
        : editor_(editor), before_(editor.buffer().chosen()), after_(after) {}

    void undo() override { editor_.chooseTarget(before_); }
    void redo() override { editor_.chooseTarget(after_); }

private:
    SourceEditor& editor_;
    const Target* before_;
    const Target* after_;
};

void paintSquiggle(QPainter& painter, const QRectF& box, const QColor& colour) {
    QPolygonF wave;
    for (int step = 0; step * 2 <= box.width(); ++step) {
        wave.append({box.left() + step * 2, box.bottom() - (step % 2 == 0 ? 1 : 3)});
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.1));
    painter.drawPolyline(wave);
}

/// Differs whenever a line would be painted differently for a reason other than its text.
std::string appearanceOf(const LineSummary& summary) {
    std::string appearance = summary.margin;
    for (const Verdict& verdict : summary.verdicts) appearance += static_cast<char>(verdict.mark);
    for (const Problem& problem : summary.problems) appearance += problem.message;
    return appearance;
}

}  // namespace

SourceEditor::SourceEditor(const Theme& theme, std::unique_ptr<Buffer> buffer, int marginColumn,
                           QWidget* parent)
    : QPlainTextEdit(parent),
      theme_(theme),
      buffer_(std::move(buffer)),
      marginColumn_(marginColumn),
      gutter_(new Gutter(theme, *this)) {
    setFrameShape(NoFrame);
    setLineWrapMode(NoWrap);
    setMouseTracking(true);
    document()->setDocumentMargin(6);
    // Qt counts the margin as an edit.
    document()->clearUndoRedoStacks();
    document()->setModified(false);
    connect(document(), &QTextDocument::contentsChange, this,
            [this](int position, int /*removed*/, int added) { mirror(position, added); });
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &SourceEditor::announce);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &SourceEditor::placeGutter);
    pause_.setSingleShot(true);
    pause_.setInterval(kCatchUpMilliseconds);
    connect(&pause_, &QTimer::timeout, this, &SourceEditor::catchUp);
    connect(&background_, &Background::finished, this, [this] {
        setWork(Work::None);
        announce();
    });
    applyTheme();
}

void SourceEditor::applyTheme() {
    setFont(theme_.code);
    setTabStopDistance(textWidth(theme_.code, QStringLiteral("    ")));
    colourLinesInView();
    placeGutter();
}

void SourceEditor::showTargets(std::vector<const Target*> targets) {
    buffer_->show(std::move(targets));
    placeGutter();
    announce();
}

void SourceEditor::chooseTarget(const Target* target) {
    buffer_->choose(target);
    announce();
}

void SourceEditor::mirror(int position, int charsAdded) {
    const int end = document()->characterCount() - 1;
    QTextBlock block = document()->findBlock(std::min(position, end));
    const size_t first = block.blockNumber();
    const size_t count =
        document()->findBlock(std::min(position + charsAdded, end)).blockNumber() + 1 - first;
    std::vector<std::string> lines;
    for (; lines.size() < count; block = block.next()) lines.push_back(block.text().toStdString());
    if (!buffer_->replaceLines(first, count + buffer_->lineCount() - blockCount(), std::move(lines))) return;
    inspection_ = {.line = inspection_.line};
    edited_ = true;
    background_.cancel();
    setWork(Work::None);
    announce();
}

void SourceEditor::catchUp() {
    setWork(buffer_->behind() ? Work::Running : Work::None);
    if (buffer_->behind()) background_.start(buffer_->catchUp());
}

void SourceEditor::stopOrResume() {
    if (work_ != Work::Running) return catchUp();
    background_.cancel();
    setWork(Work::Cancelled);
}

void SourceEditor::setWork(Work work) {
    if (std::exchange(work_, work) != work) emit workChanged(work);
}

void SourceEditor::colourLinesInView() {
    highlight(theme_, *buffer_, *document(), firstVisibleBlock(),
              viewport()->height() / fontMetrics().height() + 2);
}

void SourceEditor::announce() {
    if (std::exchange(announcing_, true)) return;
    const auto send = [this] {
        announcing_ = false;
        if (!buffer_->behind()) setWork(Work::None);
        if (buffer_->behind() && work_ == Work::None) pause_.start();
        colourLinesInView();
        emit changed(std::exchange(edited_, false));
    };
    QMetaObject::invokeMethod(this, send, Qt::QueuedConnection);
}

uint32_t SourceEditor::cursorOffset() const {
    return toOffset(textCursor().block().text(), textCursor().positionInBlock());
}

int SourceEditor::positionOf(size_t line, uint32_t offset) const {
    return document()->findBlockByNumber(static_cast<int>(line)).position() +
           toColumn(buffer_->line(line), offset);
}

void SourceEditor::moveTo(size_t line, uint32_t offset) {
    QTextCursor cursor = textCursor();
    cursor.setPosition(positionOf(std::min(line, buffer_->lineCount() - 1), offset));
    setTextCursor(cursor);
}

void SourceEditor::apply(const std::vector<TextEdit>& edits) {
    const size_t line = cursorLine();
    const uint32_t offset = cursorOffset();
    QTextCursor cursor = textCursor();
    cursor.beginEditBlock();
    for (size_t index = edits.size(); index-- > 0;) {
        const TextEdit& edit = edits[index];
        cursor.setPosition(positionOf(edit.line, edit.span.begin));
        cursor.setPosition(positionOf(edit.line, edit.span.end), QTextCursor::KeepAnchor);
        cursor.insertText(qt(edit.text));
    }
    cursor.endEditBlock();
    if (cursorLine() != line) moveTo(line, offset);
}

void SourceEditor::replaceText(const QString& text, const Target* target) {
    QTextCursor cursor = textCursor();
    cursor.select(QTextCursor::Document);
    cursor.beginEditBlock();
    cursor.insertText(text);
    if (target != nullptr) {
        document()->appendUndoItem(new TargetChange(*this, target));
        chooseTarget(target);
    }
    cursor.endEditBlock();
    size_t line = buffer_->behind() ? buffer_->lineCount() : 0;
    while (line < buffer_->lineCount() && buffer_->summary(line).verdicts.empty()) ++line;
    moveTo(0, 0);
    if (line < buffer_->lineCount()) moveTo(line, 0);
    edited_ = false;
    announce();
}

void SourceEditor::setInspection(const Inspection& inspection) {
    viewport()->update(rowOf(inspection_.line));
    viewport()->update(rowOf(inspection.line));
    bool gutterChanged = inspection.line != inspection_.line;
    inspection_ = inspection;
    const std::vector<VisibleLine> lines = visibleLines();
    gutterChanged = gutterChanged || lines.size() != painted_.size();
    painted_.resize(lines.size());
    for (size_t row = 0; row < lines.size(); ++row) {
        const std::string appearance = appearanceOf(buffer_->summary(lines[row].index));
        if (std::exchange(painted_[row], appearance) == appearance) continue;
        viewport()->update(rowOf(lines[row].index));
        gutter_->updateRow(lines[row].box);
    }
    if (gutterChanged) gutter_->update();
}

void SourceEditor::light(const std::string& key) {
    if (std::exchange(lit_, key) != key) viewport()->update(rowOf(inspection_.line));
}

std::vector<SourceEditor::VisibleLine> SourceEditor::visibleLines() const {
    std::vector<VisibleLine> lines;
    QTextBlock block = firstVisibleBlock();
    auto index = static_cast<size_t>(block.blockNumber());
    qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
    for (; block.isValid() && top < viewport()->height(); block = block.next()) {
        const qreal height = blockBoundingRect(block).height();
        const QTextLine laidOut = block.layout()->lineAt(0);
        lines.push_back({index++, QRectF(0, top, viewport()->width(), laidOut.height()),
                         contentOffset().x() + laidOut.naturalTextRect().right()});
        top += height;
    }
    return lines;
}

QRect SourceEditor::rowOf(size_t line) const {
    for (const VisibleLine& visible : visibleLines()) {
        if (visible.index == line) return visible.box.toAlignedRect().adjusted(0, -1, 0, 1);
    }
    return {};
}

QRectF SourceEditor::boxOf(size_t line, TextSpan span) const {
    const QTextBlock block = document()->findBlockByNumber(static_cast<int>(line));
    const QRectF row = blockBoundingGeometry(block).translated(contentOffset());
    const QTextLine laidOut = block.layout()->lineAt(0);
    if (!laidOut.isValid()) return {};
    const qreal left = laidOut.cursorToX(toColumn(buffer_->line(line), span.begin));
    const qreal right = laidOut.cursorToX(toColumn(buffer_->line(line), span.end));
    return {row.left() + left, row.top(), right - left, laidOut.height()};
}

std::vector<TextPart> SourceEditor::currentTokens() const {
    if (!inspection_.written) return {};
    std::vector<TextPart> tokens = inspection_.written->source;
    for (TextPart& token : tokens) {
        token.span = {inspection_.span.begin + token.span.begin, inspection_.span.begin + token.span.end};
    }
    // Bytes have no tokens: the digits of the instruction are marked as one.
    if (tokens.empty()) tokens.push_back({inspection_.span, {{}, Tint::First}});
    return tokens;
}

void SourceEditor::markLines(std::map<size_t, Mark> lines) {
    if (lines == marked_) return;
    marked_ = std::move(lines);
    viewport()->update();
}

void SourceEditor::paintUnderText(QPainter& painter) const {
    for (const VisibleLine& line : marked_.empty() ? std::vector<VisibleLine>() : visibleLines()) {
        const auto marked = marked_.find(line.index);
        if (marked != marked_.end())
            painter.fillRect(rowOf(line.index).adjusted(0, 1, 0, -1), theme_.of(marked->second).fill);
    }
    const QRect row = rowOf(cursorLine());
    if (row.isEmpty()) return;
    if (!marked_.contains(cursorLine())) painter.fillRect(row.adjusted(0, 1, 0, -1), theme_.currentLine);
    if (inspection_.line != cursorLine()) return;
    for (const TextPart& token : currentTokens()) {
        const bool lit = !lit_.empty() && token.part.key == lit_;
        if (token.part.tint == Tint::Plain && !lit) continue;
        paintChip(painter, theme_, boxOf(inspection_.line, token.span).adjusted(-2, 0.5, 2, -0.5),
                  token.part.tint, lit);
    }
}

void SourceEditor::paintOverText(QPainter& painter, const VisibleLine& line) const {
    const LineSummary& summary = buffer_->summary(line.index);
    const qreal advance = textWidth(theme_.codeSmall, QStringLiteral("0"));
    for (const Problem& problem : summary.problems) {
        if (problem.severity == Problem::Severity::Note) continue;
        QRectF box = boxOf(line.index, problem.span);
        box.setWidth(std::max(box.width(), advance));
        paintSquiggle(
            painter, box,
            theme_.of(problem.severity == Problem::Severity::Error ? Mark::Failed : Mark::Doubtful).ink);
    }
    if (summary.margin.empty()) return;
    QRectF box = line.box.adjusted(0, 0, -theme_.px(8), 0);
    const qreal column = textWidth(theme_.code, QStringLiteral("0")) * marginColumn_;
    box.setLeft(std::max(std::min(column, box.right() - advance * 12), line.textEnd + advance));
    if (box.width() > advance * 5)
        paintText(painter, box, qt(summary.margin), theme_.codeSmall, theme_.muted);
}

void SourceEditor::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    paintUnderText(painter);
    painter.end();
    QPlainTextEdit::paintEvent(event);
    painter.begin(viewport());
    for (const VisibleLine& line : visibleLines()) {
        if (event->region().intersects(line.box.toAlignedRect())) paintOverText(painter, line);
    }
}

void SourceEditor::placeGutter() {
    const QSize size = gutter_->sizeHint();
    setViewportMargins(size.width(), size.height(), 0, 0);
    gutter_->setGeometry(0, 0, size.width(), height());
    gutter_->update();
    viewport()->update();
}

void SourceEditor::resizeEvent(QResizeEvent* event) {
    // A pane that opens below must not cover the line being worked on.
    const bool covered =
        cursorRect().top() < event->oldSize().height() && cursorRect().bottom() > event->size().height();
    QPlainTextEdit::resizeEvent(event);
    if (covered) ensureCursorVisible();
    colourLinesInView();
    placeGutter();
}

void SourceEditor::scrollContentsBy(int dx, int dy) {
    QPlainTextEdit::scrollContentsBy(dx, dy);
    // Not at once: Qt may scroll in the middle of an edit, before the buffer has it.
    QMetaObject::invokeMethod(this, &SourceEditor::colourLinesInView, Qt::QueuedConnection);
    painted_.clear();
    gutter_->update();
    viewport()->update();
}

void SourceEditor::keyPressEvent(QKeyEvent* event) {
    // Shift+Enter would put a second line inside a block.
    if (event->matches(QKeySequence::InsertLineSeparator)) return insertPlainText(QStringLiteral("\n"));
    QPlainTextEdit::keyPressEvent(event);
}

QString SourceEditor::summaryAt(size_t line, QPointF point) const {
    for (const Token& token : buffer_->tokens(line)) {
        if (token.kind != Token::Kind::Mnemonic || !boxOf(line, token.span).contains(point)) continue;
        const auto written = buffer_->inspect(line, token.span.begin).written;
        if (written) return qt(buffer_->catalog().summaryOf(written->trace.id));
    }
    return {};
}

void SourceEditor::mouseMoveEvent(QMouseEvent* event) {
    QPlainTextEdit::mouseMoveEvent(event);
    const size_t line = cursorForPosition(event->pos()).blockNumber();
    const LineSummary& summary = buffer_->summary(line);
    Pointed part;
    for (const Problem& problem : summary.problems) {
        const bool over = boxOf(line, problem.span).adjusted(-4, 0, 4, 0).contains(event->position());
        if (over && problem.severity != Problem::Severity::Note) part.explanation = qt(problem.message);
    }
    for (const TextPart& token : line == inspection_.line ? currentTokens() : std::vector<TextPart>{}) {
        if (token.part.key.empty() || !boxOf(line, token.span).contains(event->position())) continue;
        part = {token.part.key, qt(explain(inspection_.written->trace, token))};
    }
    if (const QString about = summaryAt(line, event->position()); !about.isEmpty()) {
        part.explanation = (about + ".\n" + part.explanation).trimmed();
    }
    viewport()->setToolTip(asRichText(part.explanation));
    emit pointed(part);
}

void SourceEditor::leaveEvent(QEvent* /*event*/) {
    emit pointed({});
}

}  // namespace isax::gui
