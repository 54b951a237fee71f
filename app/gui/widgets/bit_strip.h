#pragma once

#include <QRectF>
#include <optional>
#include <string>

#include "app/gui/theme/theme.h"
#include "core/model/spans.h"

class QPainter;

namespace isax {
struct Annotated;
struct Link;
}  // namespace isax

namespace isax::gui {

/// An instruction's bits, a row for each 32, coloured and labelled by field, for any painter.
/// It refers to the theme and the instruction, which must outlive it.
class BitStrip {
public:
    struct Hit {
        unsigned bit = 0;
        bool onLabel = false;  ///< Under the bit, where its field is named.

        bool operator==(const Hit&) const = default;
    };

    BitStrip(const Theme& theme, const Annotated& instruction, QPointF origin, qreal width);

    [[nodiscard]] unsigned bitCount() const { return bitCount_; }
    [[nodiscard]] qreal height() const;
    [[nodiscard]] QRectF cellsOf(BitSpan span) const;
    [[nodiscard]] QRectF cellOf(unsigned bit) const;
    [[nodiscard]] QRectF labelOf(BitSpan span) const;
    [[nodiscard]] std::optional<Hit> hitAt(QPointF point) const;
    /// Outlines the fields whose key is `lit`.
    void paint(QPainter& painter, const std::string& lit = {}) const;

private:
    void paintNumbers(QPainter& painter, BitSpan span) const;
    void paintLabel(QPainter& painter, const Link& link, BitSpan span, Tint tint) const;
    void paintDigits(QPainter& painter) const;

    const Theme& theme_;
    const Annotated& instruction_;
    QPointF origin_;
    qreal cellWidth_;
    unsigned bitCount_;
};

}  // namespace isax::gui
