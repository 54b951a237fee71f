#pragma once

#include <QDialog>

#include "app/gui/theme/theme.h"

class QListWidget;
class QTextBrowser;

namespace isax::gui {

/// The manual: the pages of docs/, listed as the README lists them.
class HelpWindow final : public QDialog {
    Q_OBJECT
public:
    HelpWindow(const Theme& theme, QWidget* parent);

    /// `page` is a file of docs/, with or without `#` and a heading.
    void turnTo(const QString& page);
    void applyTheme();

private:
    void dress();

    const Theme& theme_;
    QListWidget* pages_;
    QTextBrowser* text_;
    QString page_;
};

}  // namespace isax::gui
