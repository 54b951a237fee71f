#include "app/gui/widgets/bit_strip.h"

#include <QPainter>
#include <QStaticText>

#include "app/gui/widgets/painting.h"
#include "app/gui/widgets/strings.h"
#include "core/editing/annotated.h"

namespace isax::gui {
namespace {

constexpr unsigned kRowBits = 32;
constexpr int kNumbersHeight = 13;
constexpr int kCellHeight = 24;
constexpr int kLabelHeight = 21;

int rowHeight(const Theme& theme) {
    return theme.px(kNumbersHeight) + theme.px(kCellHeight) + theme.px(kLabelHeight);
}

/// The value and its meaning, without saying one thing twice: "v2", and "257 = v1".
QString captionOf(const Link& link) {
    const QString full = qt(valueText(link));
    const QString meaning = qt(link.meaning);
    if (link.use == FieldUse::Opcode) return link.bits.size() > 1 ? meaning : full.section(' ', 0, 0);
    const bool obvious =
        meaning.mid(1) == QString::number(link.value) || meaning == "0x" + QString::number(link.value, 16);
    return obvious ? meaning : full;
}

/// A name that is too wide for its bits goes on two lines, in the largest type that fits.
void paintNarrowName(QPainter& painter, const Theme& theme, const QRectF& box, const QString& name,
                     const QColor& colour) {
    QStringList lines{name};
    if (textWidth(theme.tiny, name) > box.width()) {
        const qsizetype joint = name.lastIndexOf('_');
        const qsizetype half = (name.size() + 1) / 2;
        if (joint > 0) {
            lines = {name.left(joint), name.mid(joint + 1)};
        } else if (name.size() > 5) {
            lines = {name.left(half), name.mid(half)};
        }
    }
    QFont font = theme.tiny;
    for (const QString& line : lines) {
        while (font.pixelSize() > theme.px(8) && textWidth(font, line) > box.width()) {
            font.setPixelSize(font.pixelSize() - 1);
        }
    }
    QRectF lineBox(box.left() - 1, box.top() + 2, box.width() + 2, theme.px(lines.size() == 1 ? 14 : 9));
    for (const QString& line : lines) {
        const qreal squeeze = std::clamp(box.width() / textWidth(font, line), 0.65, 1.0);
        painter.save();
        painter.translate(lineBox.left(), 0);
        painter.scale(squeeze, 1);
        paintText(painter, {0, lineBox.top(), lineBox.width() / squeeze, lineBox.height()}, line, font,
                  colour, Qt::AlignHCenter);
        painter.restore();
        lineBox.translate(0, lineBox.height());
    }
}

}  // namespace

BitStrip::BitStrip(const Theme& theme, const Annotated& instruction, QPointF origin, qreal width)
    : theme_(theme),
      instruction_(instruction),
      origin_(origin),
      cellWidth_(width / kRowBits),
      bitCount_(static_cast<unsigned>(instruction.trace.bytes.size()) * 8) {}

qreal BitStrip::height() const {
    const unsigned rows = (bitCount_ + kRowBits - 1) / kRowBits;
    return rows * rowHeight(theme_);
}

QRectF BitStrip::cellsOf(BitSpan span) const {
    const unsigned row = span.low / kRowBits;
    const unsigned column = std::min(bitCount_, (row + 1) * kRowBits) - 1 - span.high;
    const int left = qRound(origin_.x() + cellWidth_ * column);
    const int right = qRound(origin_.x() + cellWidth_ * (column + span.width()));
    return {QPointF(left, origin_.y() + row * rowHeight(theme_) + theme_.px(kNumbersHeight)),
            QSizeF(right - left, theme_.px(kCellHeight))};
}

QRectF BitStrip::cellOf(unsigned bit) const {
    return cellsOf({static_cast<uint8_t>(bit), static_cast<uint8_t>(bit)});
}

QRectF BitStrip::labelOf(BitSpan span) const {
    const QRectF cells = cellsOf(span);
    return {cells.bottomLeft(), QSizeF(cells.width(), theme_.px(kLabelHeight))};
}

std::optional<BitStrip::Hit> BitStrip::hitAt(QPointF point) const {
    for (unsigned bit = 0; bit < bitCount_; ++bit) {
        const QRectF cell = cellOf(bit);
        if (cell.adjusted(0, 0, 0, theme_.px(kLabelHeight)).contains(point))
            return Hit{bit, !cell.contains(point)};
    }
    return std::nullopt;
}

void BitStrip::paint(QPainter& painter, const std::string& lit) const {
    for (size_t index = 0; index < instruction_.links.size(); ++index) {
        const Link& link = instruction_.trace.links[index];
        const Part& part = instruction_.links[index];
        for (const BitSpan span : link.bits) {
            paintChip(painter, theme_, cellsOf(span).adjusted(1, 0, -1, 0), part.tint, part.key == lit);
            paintNumbers(painter, span);
            paintLabel(painter, link, span, part.tint);
        }
    }
    paintDigits(painter);
}

void BitStrip::paintNumbers(QPainter& painter, BitSpan span) const {
    for (const unsigned bit : {span.high, span.low}) {
        const QRectF cell = cellOf(bit);
        const QRectF box(cell.left(), cell.top() - theme_.px(kNumbersHeight), cell.width(),
                         theme_.px(kNumbersHeight));
        paintText(painter, box, QString::number(bit), theme_.tiny, theme_.muted, Qt::AlignHCenter);
        if (span.width() == 1) break;
    }
}

void BitStrip::paintLabel(QPainter& painter, const Link& link, BitSpan span, Tint tint) const {
    QRectF box = labelOf(span).adjusted(1, 0, -1, 0);
    const Layout* layout = instruction_.trace.instruction.layout;
    QString name = qt(link.name);
    if (link.use == FieldUse::Fixed) {
        // The first fixed bits name the format. Scattered ones need no label where there is no room.
        if (layout != nullptr && &link == &instruction_.trace.links.front() && span == link.bits.front()) {
            name = qt(layout->format);
        } else if (link.bits.size() > 1) {
            return;
        }
    }
    const QColor ink = theme_.of(tint).ink;
    const qreal nameWidth = textWidth(theme_.label, name);
    const bool widest = std::ranges::max(link.bits, {}, &BitSpan::width) == span;
    if (nameWidth > box.width()) {
        const bool matters = link.use != FieldUse::Ignored || name.contains('_');
        if ((widest && matters) || textWidth(theme_.tiny, name) <= box.width())
            paintNarrowName(painter, theme_, box, name, ink);
        return;
    }

    QString value;
    if (widest && (link.operand || link.use == FieldUse::Opcode)) {
        const QString full = captionOf(link);
        for (const QString& candidate : {full, qt(link.meaning), full.section(' ', 0, 0)}) {
            const bool fits = nameWidth + theme_.px(8) + textWidth(theme_.small, candidate) <= box.width();
            if (value.isEmpty() && fits) value = candidate;
        }
    }
    const qreal valueWidth = value.isEmpty() ? 0 : textWidth(theme_.small, value) + theme_.px(4);
    box = QRectF(box.center().x() - (nameWidth + valueWidth) / 2, box.top() + 2, box.width(), theme_.px(14));
    paintText(painter, box, name, theme_.label, ink);
    paintText(painter, box.translated(nameWidth + theme_.px(4), 0), value, theme_.small, theme_.muted);
}

void BitStrip::paintDigits(QPainter& painter) const {
    const QFontMetricsF metrics(theme_.code);
    const QPointF offset(-metrics.horizontalAdvance('0') / 2, metrics.capHeight() / 2 - metrics.ascent());
    painter.setPen(theme_.text);
    for (const bool differing : {false, true}) {
        // Laying out each digit once, and not once a bit, is most of what keeps a keystroke fast.
        const std::array digits{QStaticText(QStringLiteral("0")), QStaticText(QStringLiteral("1"))};
        painter.setFont(differing ? theme_.codeStrong : theme_.code);
        for (unsigned bit = 0; bit < bitCount_; ++bit) {
            if (instruction_.differing.test(bit) != differing) continue;
            const QRectF cell = cellOf(bit);
            painter.drawStaticText((cell.center() + offset).toPoint(),
                                   digits[instruction_.trace.bits.test(bit) ? 1 : 0]);
            if (!differing) continue;
            painter.fillRect(
                QRectF(cell.left() + 4, cell.bottom() - theme_.px(4), cell.width() - 8, theme_.px(2)),
                theme_.of(Mark::Failed).ink);
        }
    }
}

}  // namespace isax::gui
