#pragma once

#include <QWidget>

#include "app/gui/theme/theme.h"
#include "core/editing/assistance.h"

namespace isax::gui {

/// Under the editor: the operands of the instruction being typed, and what the one at the cursor accepts.
class HintBar final : public QWidget {
    Q_OBJECT
public:
    explicit HintBar(const Theme& theme, QWidget* parent = nullptr);

    void setHint(SignatureHint hint);
    void applyTheme() { setFixedHeight(theme_.px(46)); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Theme& theme_;
    SignatureHint hint_;
};

}  // namespace isax::gui
