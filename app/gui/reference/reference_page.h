#pragma once

#include <QSplitter>

#include "app/gui/reference/bookmarks.h"
#include "app/gui/theme/theme.h"
#include "core/reference/reference.h"

class QPushButton;

namespace isax::gui {

class IndexPane;
class PageTitle;
class PageView;

/// A list of pages beside the open one, with a history and bookmarks.
class ReferencePage final : public QSplitter {
    Q_OBJECT
public:
    ReferencePage(const Theme& theme, const Reference& reference, db::Workspace& workspace,
                  QWidget* parent = nullptr);

    /// If there is no such page, it says so and stays where it is.
    void open(const Address& address);
    /// Opens an instruction's page at its target and encoding.
    void open(const Trace& instruction);
    [[nodiscard]] const Page& page() const;
    void showTargets(const std::vector<const Target*>& targets);
    void applyTheme();

signals:
    void tried(const isax::Page::Encodings::Example& example);
    void status(const QString& text);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Visit {
        Address address;
        int scrolled = 0;
    };

    QLayout* makeActions();
    void offerExports();
    /// Shows the visit that is so many steps on. With 0, it shows the same one afresh.
    void go(int steps);
    void present(Page page, int scrolled);
    void updateActions();

    const Theme& theme_;
    const Reference& reference_;
    Bookmarks bookmarks_;
    std::vector<const Target*> shown_;
    std::vector<Visit> history_;
    int position_ = -1;
    QPushButton* back_ = nullptr;
    QPushButton* forward_ = nullptr;
    QPushButton* bookmark_ = nullptr;
    QPushButton* try_ = nullptr;
    QPushButton* export_ = nullptr;
    IndexPane* index_;
    PageTitle* title_;
    PageView* view_;
};

}  // namespace isax::gui
