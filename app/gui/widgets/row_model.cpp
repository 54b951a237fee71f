#include "app/gui/widgets/row_model.h"

#include "app/gui/widgets/strings.h"

namespace isax::gui {

void RowModel::setHeadings(const QStringList& headings) {
    if (headings == headings_) return;
    beginResetModel();
    headings_ = headings;
    rows_.clear();
    endResetModel();
}

void RowModel::setRows(std::vector<Row> rows) {
    if (rows == rows_) return;
    if (rows.size() == rows_.size()) {
        rows_ = std::move(rows);
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    rows_ = std::move(rows);
    endResetModel();
}

int RowModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int RowModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(headings_.size());
}

QVariant RowModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const Row& row = rows_[index.row()];
    if (role == Qt::ToolTipRole) return asRichText(row.explanation);
    if (role != Qt::DisplayRole || index.column() >= std::ssize(row.cells)) return {};
    return row.cells[index.column()].text;
}

QVariant RowModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) return {};
    return headings_.value(section);
}

}  // namespace isax::gui
