#pragma once

#include <QWidget>

#include "app/gui/theme/theme.h"
#include "core/reference/reference.h"

class QLabel;
class QLineEdit;
class QTabBar;

namespace isax::gui {

class Bookmarks;
class EntryList;
class FilterButton;

/// The left of the Reference: instructions with their filters, concepts and bookmarks.
class IndexPane final : public QWidget {
    Q_OBJECT
public:
    IndexPane(const Theme& theme, const Reference& reference, const Bookmarks& bookmarks,
              QWidget* parent = nullptr);

    [[nodiscard]] Filter filter() const;
    [[nodiscard]] EntryList& list() const { return *list_; }
    void showTargets(const std::vector<const Target*>& targets);
    /// Marks the open page, now and whenever it is listed.
    void select(const Address& address);
    void bookmarksChanged();

signals:
    void opened(const isax::Address& address);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum Section : uint8_t { Instructions, Concepts, Marked };

    QWidget* makeFilters();
    void refresh();
    void clearFilters();
    [[nodiscard]] std::vector<Entry> entries() const;

    const Reference& reference_;
    const Bookmarks& bookmarks_;
    QTabBar* sections_;
    QLineEdit* text_;
    FilterButton* target_ = nullptr;
    FilterButton* category_ = nullptr;
    FilterButton* format_ = nullptr;
    FilterButton* operandClass_ = nullptr;
    FilterButton* traits_ = nullptr;
    QWidget* filters_;
    EntryList* list_;
    QLabel* count_;
    std::vector<const Target*> shown_;
    Address open_;
};

}  // namespace isax::gui
