#pragma once

#include <QWidget>
#include <memory>

#include "app/gui/widgets/bit_strip.h"
#include "app/gui/widgets/strings.h"

namespace isax::gui {

/// A bit strip that answers the mouse and the keyboard: arrows move, Space flips, Enter lists a field's
/// values.
class BitStripView final : public QWidget {
    Q_OBJECT
public:
    explicit BitStripView(const Theme& theme, QWidget* parent = nullptr);

    /// Null hides the strip.
    void setInstruction(std::shared_ptr<const Annotated> instruction);
    void light(const std::string& key);
    /// Only while there is an instruction.
    [[nodiscard]] BitStrip strip() const;

signals:
    void pointed(const isax::gui::Pointed& part);
    void flipRequested(unsigned bit);
    /// `below` is where a list of the field's values belongs, on the screen.
    void fieldRequested(unsigned bit, QPoint below);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void pointAt(std::optional<BitStrip::Hit> hit);
    void activate(BitStrip::Hit hit);

    const Theme& theme_;
    std::shared_ptr<const Annotated> instruction_;
    std::string lit_;
    std::optional<BitStrip::Hit> pointedAt_;
    unsigned keyboardBit_ = 0;
};

}  // namespace isax::gui
