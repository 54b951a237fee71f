#include "app/gui/widgets/instruction_text.h"

#include <QPainter>

#include "app/gui/widgets/painting.h"
#include "app/gui/widgets/strings.h"
#include "core/editing/annotated.h"

namespace isax::gui {

InstructionText::InstructionText(const Theme& theme, const Annotated& instruction, QPointF origin,
                                 qreal width)
    : theme_(theme),
      instruction_(instruction),
      origin_(origin),
      advance_(textWidth(theme.code, QStringLiteral("0"))),
      lineHeight_(theme.px(22)) {
    constexpr uint32_t kFewestColumns = 16;
    const std::string& text = instruction.trace.text;
    const auto size = static_cast<uint32_t>(text.size());
    const uint32_t columns = std::max(kFewestColumns, static_cast<uint32_t>(std::max(width, 0.0) / advance_));
    uint32_t begin = 0;
    while (size - begin > columns) {
        const size_t space = text.rfind(' ', begin + columns);
        const bool atSpace = space != std::string::npos && space > begin;
        lines_.push_back({begin, atSpace ? static_cast<uint32_t>(space) : begin + columns});
        begin = lines_.back().end + (atSpace ? 1 : 0);
    }
    lines_.push_back({begin, size});
}

QRectF InstructionText::boxOn(size_t line, TextSpan span) const {
    const TextSpan part{std::max(span.begin, lines_[line].begin), std::min(span.end, lines_[line].end)};
    if (part.empty()) return {};
    return {origin_.x() + advance_ * (part.begin - lines_[line].begin),
            origin_.y() + lineHeight_ * static_cast<qreal>(line), advance_ * (part.end - part.begin),
            lineHeight_};
}

QRectF InstructionText::boxOf(const TextPart& token) const {
    for (size_t line = 0; line < lines_.size(); ++line) {
        if (const QRectF box = boxOn(line, token.span); !box.isEmpty()) return box;
    }
    return {};
}

const TextPart* InstructionText::tokenAt(QPointF point) const {
    for (const TextPart& token : instruction_.text) {
        for (size_t line = 0; line < lines_.size(); ++line) {
            if (boxOn(line, token.span).contains(point)) return &token;
        }
    }
    return nullptr;
}

void InstructionText::paint(QPainter& painter, const std::string& lit) const {
    for (size_t line = 0; line < lines_.size(); ++line) {
        for (const TextPart& token : instruction_.text) {
            const QRectF box = boxOn(line, token.span);
            const bool isLit = token.part.key == lit;
            if (box.isEmpty() || (token.part.tint == Tint::Plain && !isLit)) continue;
            paintChip(painter, theme_, box.adjusted(-2, 1, 2, -1), token.part.tint, isLit);
        }
        paintText(painter, boxOn(line, lines_[line]).adjusted(0, 0, advance_, 0),
                  qt(lines_[line].in(instruction_.trace.text)), theme_.code, theme_.text);
    }
}

}  // namespace isax::gui
