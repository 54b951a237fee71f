#pragma once

#include <QWidget>

#include "app/gui/widgets/instruction_text.h"
#include "app/gui/widgets/strings.h"
#include "core/editing/buffer.h"

class QPushButton;

namespace isax::gui {

class BitStripView;

/// One target's text, bytes and bits for the current instruction, or why it has none.
class TargetCard final : public QWidget {
    Q_OBJECT
public:
    /// The text starts past `longestLabel`, so that it lines up in a column of cards.
    TargetCard(const Theme& theme, const Target& target, QString longestLabel);

    [[nodiscard]] const TargetView& view() const { return view_; }
    /// With `keepHeight` the card may grow and does not shrink, so that those below stay put.
    void setView(TargetView view, bool keepHeight);
    /// A stale card shows, dimmed, the last instruction that there was.
    void setStale(bool stale);
    [[nodiscard]] bool stale() const { return stale_; }
    void setSelected(bool selected);
    void light(const std::string& key);
    [[nodiscard]] const std::string& lit() const { return lit_; }
    [[nodiscard]] BitStripView& strip() const { return *strip_; }
    /// Only while there is an instruction.
    [[nodiscard]] InstructionText text() const;
    void applyTheme() { arrange(false); }

signals:
    void pointed(const isax::gui::Pointed& part);
    void clicked();
    void offerAccepted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] qreal textLeft() const;
    [[nodiscard]] std::vector<std::pair<QString, Mark>> badges() const;
    [[nodiscard]] QString bytes() const;
    [[nodiscard]] QString notes() const;
    /// The first line, right of the target's label and left of the badges.
    [[nodiscard]] QRectF textBox() const;
    void arrange(bool keepHeight);
    void paintFrame(QPainter& painter) const;

    const Theme& theme_;
    TargetView view_;
    QString longestLabel_;
    BitStripView* strip_;
    QPushButton* offer_;
    QWidget* veil_;
    QRect notesBox_;
    std::string lit_;
    bool stale_ = false;
    bool selected_ = false;
};

}  // namespace isax::gui
