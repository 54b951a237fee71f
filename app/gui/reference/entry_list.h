#pragma once

#include <QListView>

#include "app/gui/theme/theme.h"
#include "core/reference/reference.h"

namespace isax::gui {

class EntryModel;

/// Pages, each with its summary and the targets that have it.
class EntryList final : public QListView {
    Q_OBJECT
public:
    explicit EntryList(const Theme& theme, QWidget* parent = nullptr);

    /// `placeholder` is shown if there are none.
    void setEntries(std::vector<Entry> entries, const QString& placeholder);
    [[nodiscard]] const std::vector<Entry>& entries() const;
    void showTargets(const std::vector<const Target*>& targets);
    /// Selects a page if it is listed, and does not report it as chosen.
    void select(const Address& address);
    /// Moves the selection for a key that was pressed in a text box. False if the key is not one that moves.
    bool steer(const QKeyEvent& key);
    [[nodiscard]] int rowHeight() const;

signals:
    /// The user moved to a row.
    void chosen(const isax::Address& address);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Delegate;
    void paintRow(QPainter& painter, const QStyleOptionViewItem& option, const Entry& entry) const;
    /// Returns the width that it took, at the right of `box`.
    qreal paintTargets(QPainter& painter, const QRectF& box, const Entry& entry) const;

    const Theme& theme_;
    EntryModel* model_;
    std::vector<const Target*> targets_;
    QString placeholder_;
};

}  // namespace isax::gui
