#pragma once

#include <QRectF>
#include <string>
#include <vector>

#include "app/gui/theme/theme.h"
#include "core/model/spans.h"

class QPainter;

namespace isax {
struct Annotated;
struct TextPart;
}  // namespace isax

namespace isax::gui {

/// An instruction's text with each token on its field's colour, wrapped to a width, for any painter.
/// It refers to the theme and the instruction, which must outlive it.
class InstructionText {
public:
    InstructionText(const Theme& theme, const Annotated& instruction, QPointF origin, qreal width);

    [[nodiscard]] qreal height() const { return lineHeight_ * static_cast<qreal>(lines_.size()); }
    /// The first box of a token.
    [[nodiscard]] QRectF boxOf(const TextPart& token) const;
    [[nodiscard]] const TextPart* tokenAt(QPointF point) const;
    /// Outlines the tokens whose key is `lit`.
    void paint(QPainter& painter, const std::string& lit = {}) const;

private:
    /// The part of `span` that is on one line; empty if none is.
    [[nodiscard]] QRectF boxOn(size_t line, TextSpan span) const;

    const Theme& theme_;
    const Annotated& instruction_;
    QPointF origin_;
    qreal advance_;
    qreal lineHeight_;
    std::vector<TextSpan> lines_;
};

}  // namespace isax::gui
