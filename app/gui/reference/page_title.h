#pragma once

#include <QWidget>

#include "app/gui/theme/theme.h"
#include "core/reference/page.h"

class QLabel;

namespace isax::gui {

/// A page's title and summary, both selectable, with its badges.
class PageTitle final : public QWidget {
    Q_OBJECT
public:
    /// `actions` goes at the right of the title.
    PageTitle(const Theme& theme, QLayout* actions, QWidget* parent = nullptr);

    void setPage(const Page& page);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Theme& theme_;
    QLabel* title_;
    QLabel* summary_;
    QWidget* badgeRoom_;
    std::vector<std::string> badges_;
};

}  // namespace isax::gui
