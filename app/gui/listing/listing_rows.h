#pragma once

#include <QAbstractScrollArea>
#include <memory>

#include "app/gui/theme/theme.h"
#include "core/binary/listing.h"

namespace isax::gui {

/// The rows of a listing that are in view. It keeps nothing for the others, so their number costs nothing.
class ListingRows final : public QAbstractScrollArea {
    Q_OBJECT
public:
    explicit ListingRows(const Theme& theme, QWidget* parent = nullptr);

    /// Without a listing it shows `message`.
    void setListing(std::shared_ptr<const Listing> listing, const QString& message = {});
    /// Takes in the rows that have been counted since.
    void updateRange();
    [[nodiscard]] size_t currentRow() const { return current_; }
    [[nodiscard]] std::optional<ListingRow> current() const;
    void select(size_t row);
    /// Selects a row and, if it is out of view, brings it near the top.
    void jumpTo(size_t row);
    [[nodiscard]] const std::vector<ListingRow>& visibleRows() const { return rows_; }
    [[nodiscard]] const QString& message() const { return message_; }

signals:
    void currentChanged();
    void followRequested();
    void backRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] int rowHeight() const { return theme_.px(21); }
    [[nodiscard]] size_t pageRows() const;
    [[nodiscard]] size_t top() const;
    [[nodiscard]] bool onLink(QPointF point) const;
    void fetch();
    void paintRow(QPainter& painter, const ListingRow& row, const QRectF& box);

    const Theme& theme_;
    std::shared_ptr<const Listing> listing_;
    QString message_;
    std::vector<ListingRow> rows_;
    std::vector<QRectF> links_;  ///< Where branch targets were last painted.
    size_t current_ = 0;
    int addressDigits_ = 4;
};

}  // namespace isax::gui
