#pragma once

#include <QScrollArea>

#include "app/gui/theme/theme.h"
#include "core/reference/page.h"

namespace isax::gui {

class EncodingsView;
class PageText;

/// The blocks of a page, in a column that scrolls. A page has at most one Encodings block.
class PageView final : public QScrollArea {
    Q_OBJECT
public:
    explicit PageView(const Theme& theme, QWidget* parent = nullptr);

    void setPage(Page page, int scrolled = 0);
    [[nodiscard]] const Page& page() const { return page_; }
    [[nodiscard]] EncodingsView& encodings() const { return *encodings_; }

signals:
    void opened(const isax::Address& address);
    void status(const QString& text);

private:
    Page page_;
    PageText* above_;
    EncodingsView* encodings_;
    PageText* below_;
};

}  // namespace isax::gui
