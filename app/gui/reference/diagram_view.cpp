#include "app/gui/reference/diagram_view.h"

#include <QMouseEvent>
#include <QPainter>

#include "app/gui/widgets/painting.h"
#include "app/gui/widgets/strings.h"
#include "core/input/hex.h"

namespace isax::gui {

DiagramView::DiagramView(const Theme& theme, QWidget* parent) : QWidget(parent), theme_(theme) {
    setMouseTracking(true);
}

void DiagramView::setTrace(const Trace& trace) {
    instruction_ = annotate(trace);
    lit_.clear();
    setAccessibleName(tr("Bits of %1 on %2").arg(qt(trace.text), qt(trace.isa->target().label)));
    resizeEvent(nullptr);
    update();
}

InstructionText DiagramView::text() const {
    const qreal bytes = textWidth(theme_.codeSmall, qt(hexBytes(instruction_.trace.bytes)));
    return {theme_, instruction_, {3, 0}, width() - bytes - theme_.px(16)};
}

BitStrip DiagramView::strip() const {
    return {theme_, instruction_, {0, text().height() + theme_.px(3)}, static_cast<qreal>(width())};
}

void DiagramView::resizeEvent(QResizeEvent* /*event*/) {
    if (instruction_.trace.isa == nullptr) return;
    setFixedHeight(qCeil(text().height() + theme_.px(3) + strip().height()));
}

void DiagramView::paintEvent(QPaintEvent* /*event*/) {
    if (instruction_.trace.isa == nullptr) return;
    QPainter painter(this);
    text().paint(painter, lit_);
    paintText(painter, QRectF(0, 0, width(), theme_.px(22)), qt(hexBytes(instruction_.trace.bytes)),
              theme_.codeSmall, theme_.muted, Qt::AlignRight);
    strip().paint(painter, lit_);
}

DiagramView::Spot DiagramView::spotAt(QPointF point) const {
    const Trace& trace = instruction_.trace;
    if (const TextPart* token = text().tokenAt(point)) {
        Spot spot{token->part.key, qt(explain(trace, *token)), {}};
        if (!token->operand) {
            spot.link = {Address::Kind::Instruction, trace.id};
        } else if (const TracedOperand& operand = trace.operands[*token->operand]; !operand.modifier) {
            spot.link = {Address::Kind::OperandClass, operand.className};
        } else {
            spot.link = {Address::Kind::Modifier, operand.name};
        }
        return spot;
    }
    const auto hit = strip().hitAt(point);
    const Link* field = hit ? trace.atBit(hit->bit) : nullptr;
    if (field == nullptr) return {};
    return {instruction_.links[field - trace.links.data()].key, qt(explain(trace, *field)),
            Address{Address::Kind::Format, std::string(trace.instruction.layout->format)}};
}

void DiagramView::light(const Spot& spot) {
    setCursor(spot.link ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setToolTip(asRichText(spot.explanation));
    if (std::exchange(lit_, spot.key) != spot.key) update();
    emit status(spot.explanation.simplified());
}

void DiagramView::mouseMoveEvent(QMouseEvent* event) {
    light(spotAt(event->position()));
}

void DiagramView::mouseReleaseEvent(QMouseEvent* event) {
    const Spot spot = spotAt(event->position());
    if (spot.link && event->button() == Qt::LeftButton) emit opened(*spot.link);
}

void DiagramView::leaveEvent(QEvent* /*event*/) {
    light({});
}

}  // namespace isax::gui
