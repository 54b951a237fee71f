#include "app/gui/workbench/hint_bar.h"

#include <QPainter>

#include "app/gui/widgets/painting.h"
#include "app/gui/widgets/strings.h"

namespace isax::gui {

HintBar::HintBar(const Theme& theme, QWidget* parent) : QWidget(parent), theme_(theme) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    applyTheme();
}

void HintBar::setHint(SignatureHint hint) {
    if (hint.text == hint_.text && hint.active == hint_.active && hint.accepts == hint_.accepts) return;
    hint_ = std::move(hint);
    setAccessibleName(qt(hint_.text));
    setAccessibleDescription(qt(hint_.accepts));
    setToolTip(asRichText(qt(hint_.text + '\n' + hint_.accepts).trimmed()));
    update();
}

void HintBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme_.canvas);
    painter.fillRect(0, 0, width(), 1, theme_.border);
    const QRectF box(theme_.px(14), theme_.px(5), width() - theme_.px(28), theme_.px(19));
    const qreal advance = textWidth(theme_.codeSmall, QStringLiteral("0"));

    // A long signature scrolls, to keep the operand at the cursor in view.
    const int hidden = std::clamp(static_cast<int>(hint_.active.end + 2 - box.width() / advance), 0,
                                  static_cast<int>(hint_.active.begin));
    if (!hint_.active.empty()) {
        const QRectF active(box.left() + advance * (hint_.active.begin - hidden), box.top(),
                            advance * (hint_.active.end - hint_.active.begin), box.height());
        paintChip(painter, theme_, active.adjusted(-2, 1, 2, -1), Tint::First, false);
    }
    paintText(painter, box, qt(hint_.text).mid(hidden), theme_.codeSmall, theme_.text);
    const QString help =
        hint_.accepts.empty() ? tr("Ctrl+Space lists mnemonics and modifiers.") : qt(hint_.accepts);
    paintText(painter, box.translated(0, theme_.px(hint_.text.empty() ? 9 : 18)), help, theme_.small,
              theme_.muted);
}

}  // namespace isax::gui
