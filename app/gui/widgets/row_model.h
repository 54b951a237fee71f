#pragma once

#include <QAbstractTableModel>
#include <QStringList>
#include <vector>

#include "core/editing/cues.h"

namespace isax::gui {

struct Cell {
    enum class Style : uint8_t { Text, Quiet, Code, Chip, Badge, Action };

    QString text;
    Style style = Style::Text;

    bool operator==(const Cell&) const = default;
};

struct Row {
    std::vector<Cell> cells;   ///< Those left out at the end are empty, and lend their room to the last.
    Part part;                 ///< The colour of its chip, and what it lights up.
    Mark mark = Mark::Absent;  ///< The colour of its badge.
    QString explanation;

    bool operator==(const Row&) const = default;
};

/// A small table that is replaced as a whole.
class RowModel final : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setHeadings(const QStringList& headings);
    void setRows(std::vector<Row> rows);
    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList headings_;
    std::vector<Row> rows_;
};

}  // namespace isax::gui
