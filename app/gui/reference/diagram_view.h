#pragma once

#include <QWidget>

#include "app/gui/widgets/bit_strip.h"
#include "app/gui/widgets/instruction_text.h"
#include "core/editing/annotated.h"
#include "core/reference/page.h"

namespace isax::gui {

/// An instruction's text over its bits. An operand leads to its class, and a field to the format.
class DiagramView final : public QWidget {
    Q_OBJECT
public:
    explicit DiagramView(const Theme& theme, QWidget* parent = nullptr);

    void setTrace(const Trace& trace);
    /// Only after setTrace().
    [[nodiscard]] InstructionText text() const;
    [[nodiscard]] BitStrip strip() const;

signals:
    void opened(const isax::Address& address);
    void status(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Spot {
        std::string key;
        QString explanation;
        std::optional<Address> link;
    };
    [[nodiscard]] Spot spotAt(QPointF point) const;
    void light(const Spot& spot);

    const Theme& theme_;
    Annotated instruction_;
    std::string lit_;
};

}  // namespace isax::gui
