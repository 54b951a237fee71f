#pragma once

#include <QWidget>
#include <vector>

#include "core/reference/address.h"

namespace isax {
struct Target;
}

namespace isax::gui {

/// A page of the window that shows a table of the catalog, and reads nothing until it is shown.
class CatalogPage : public QWidget {
    Q_OBJECT
public:
    using QWidget::QWidget;

    virtual void applyTheme() = 0;
    virtual void showTargets(const std::vector<const Target*>& targets) = 0;

signals:
    void opened(isax::Address address);
    void status(QString text);

protected:
    /// Has `read` called now, or when the page is next shown.
    void refresh() {
        stale_ = !isVisible();
        if (!stale_) read();
    }
    virtual void read() = 0;

    void showEvent(QShowEvent* /*event*/) override {
        if (stale_) refresh();
    }

private:
    bool stale_ = true;
};

}  // namespace isax::gui
