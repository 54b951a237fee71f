#pragma once

#include <QLineEdit>
#include <QPointer>
#include <functional>

#include "app/gui/theme/theme.h"
#include "core/reference/page.h"

class QFrame;

namespace isax {
class Reference;
}

namespace isax::gui {

class EntryList;

/// Searches the reference as the user types, and lists the results over the window.
class SearchBox final : public QLineEdit {
    Q_OBJECT
public:
    /// `reference` is not called before the first search.
    SearchBox(const Theme& theme, std::function<const Reference&()> reference, QWidget* parent = nullptr);

    /// Takes the focus, and searches for `words`, or again for what is there.
    void begin(const QString& words = {});
    void showTargets(const std::vector<const Target*>& targets) { targets_ = targets; }
    [[nodiscard]] QSize sizeHint() const override;

signals:
    void opened(const isax::Address& address);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void moveEvent(QMoveEvent* event) override;

private:
    void search();
    /// What fills the window, and holds the results.
    [[nodiscard]] QWidget* host() const;
    void makeResults();
    void placeResults();
    void open(const QModelIndex& index);
    void leave();

    const Theme& theme_;
    std::function<const Reference&()> reference_;
    std::vector<const Target*> targets_;
    QFrame* popup_ = nullptr;
    EntryList* results_ = nullptr;
    QPointer<QWidget> before_;  ///< Gets the focus back.
};

}  // namespace isax::gui
