#include "app/gui/workbench/gutter.h"

#include <QPainter>

#include "app/gui/widgets/painting.h"
#include "app/gui/workbench/source_editor.h"

namespace isax::gui {

Gutter::Gutter(const Theme& theme, SourceEditor& editor) : QWidget(&editor), theme_(theme), editor_(editor) {
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

bool Gutter::upright() const {
    qreal width = 0;
    for (const Target* target : editor_.buffer().shown()) width += textWidth(theme_.tiny, qt(target->label));
    return width > theme_.px(100);
}

int Gutter::labelsHeight() const {
    qreal height = theme_.px(10);
    for (const Target* target : upright() ? editor_.buffer().shown() : std::span<const Target* const>())
        height = std::max(height, textWidth(theme_.tiny, qt(target->label)));
    return qRound(height) + theme_.px(6);
}

std::vector<int> Gutter::edges() const {
    const QString widest = QString::number(std::max<size_t>(editor_.buffer().lineCount(), 99));
    std::vector<int> result{qRound(textWidth(theme_.codeSmall, widest)) + theme_.px(14)};
    const bool narrow = upright();
    for (const Target* target : editor_.buffer().shown()) {
        const int label = qRound(textWidth(theme_.tiny, qt(target->label))) + theme_.px(3);
        result.push_back(result.back() + (narrow ? theme_.px(12) : std::max(label, theme_.px(16))));
    }
    return result;
}

QSize Gutter::sizeHint() const {
    return {edges().back() + theme_.px(2), labelsHeight()};
}

void Gutter::updateRow(const QRectF& box) {
    update(box.translated(0, labelsHeight()).toAlignedRect());
}

void Gutter::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(event->rect(), theme_.surface);
    const Buffer& buffer = editor_.buffer();
    const std::vector<int> right = edges();
    const int top = labelsHeight();
    const bool turned = upright();
    for (size_t column = 0; column < buffer.shown().size() && event->rect().top() < top; ++column) {
        const qreal width = right[column + 1] - right[column];
        const QRectF box = turned ? QRectF(-top, right[column], top, width)
                                  : QRectF(right[column], theme_.px(6), width, theme_.px(11));
        painter.rotate(turned ? -90 : 0);
        paintText(painter, box, qt(buffer.shown()[column]->label), theme_.tiny, theme_.muted,
                  turned ? Qt::AlignLeft : Qt::AlignHCenter);
        painter.resetTransform();
    }
    for (const SourceEditor::VisibleLine& line : editor_.visibleLines()) {
        const QRectF row(0, line.box.top() + top, width(), line.box.height());
        if (!event->region().intersects(row.toAlignedRect())) continue;
        const bool current = line.index == editor_.cursorLine();
        if (current) painter.fillRect(row.toAlignedRect(), theme_.currentLine);
        paintText(painter, QRectF(0, row.top(), right[0] - theme_.px(5), row.height()),
                  QString::number(line.index + 1), theme_.codeSmall, current ? theme_.text : theme_.muted,
                  Qt::AlignRight);
        const std::vector<Verdict>& verdicts = buffer.summary(line.index).verdicts;
        for (size_t column = 0; column < verdicts.size(); ++column) {
            paintMark(painter, theme_, {(right[column] + right[column + 1]) / 2.0, row.center().y()},
                      verdicts[column].mark);
        }
    }
}

size_t Gutter::lineAt(int y) const {
    return editor_.cursorForPosition({0, y - labelsHeight()}).blockNumber();
}

void Gutter::mouseMoveEvent(QMouseEvent* event) {
    const LineSummary& summary = editor_.buffer().summary(lineAt(event->pos().y()));
    QStringList lines;
    for (size_t column = 0; column < summary.verdicts.size(); ++column) {
        lines.append(qt(editor_.buffer().shown()[column]->label + ": " + summary.verdicts[column].words));
    }
    if (!summary.margin.empty()) lines.append(qt(summary.margin));
    setToolTip(asRichText(lines.join('\n')));
}

void Gutter::mousePressEvent(QMouseEvent* event) {
    editor_.moveTo(lineAt(event->pos().y()), 0);
}

}  // namespace isax::gui
