#pragma once

#include <QTableView>

#include "app/gui/theme/theme.h"
#include "app/gui/widgets/row_model.h"
#include "app/gui/widgets/strings.h"

namespace isax::gui {

/// Shows a RowModel. Its columns keep their shares of the width, so they stay put while the rows change.
class RowTable final : public QTableView {
    Q_OBJECT
public:
    struct Column {
        QString heading;  ///< If the first is empty, the table has no header.
        int share = 1;

        bool operator==(const Column&) const = default;
    };

    explicit RowTable(const Theme& theme, QWidget* parent = nullptr);

    void setColumns(std::vector<Column> columns);
    void setRows(std::vector<Row> rows) { model_->setRows(std::move(rows)); }
    [[nodiscard]] const std::vector<Row>& rows() const { return model_->rows(); }
    /// Shown while there are no rows.
    void setPlaceholder(const QString& text);
    void light(const std::string& key);
    /// The height that shows so many rows.
    [[nodiscard]] int heightFor(size_t rowCount) const;
    void applyTheme();

signals:
    void pointed(const isax::gui::Pointed& part);
    /// By a click or Enter. `onAction` is whether it was the row's action, which Enter prefers.
    void chosen(int row, bool onAction);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void shareWidth();
    void paintRow(QPainter& painter, int index) const;
    [[nodiscard]] bool isAction(const QModelIndex& index) const;

    const Theme& theme_;
    RowModel* model_;
    std::vector<Column> columns_;
    QString placeholder_;
    std::string lit_;
};

}  // namespace isax::gui
