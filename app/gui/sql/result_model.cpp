#include "app/gui/sql/result_model.h"

#include <QGuiApplication>
#include <QPalette>

#include "app/gui/widgets/strings.h"

namespace isax::gui {
namespace {

/// Laying out a huge value would stall the window. An export has all of it.
QString shortened(std::string_view text) {
    constexpr size_t kMostShown = 1000;
    return text.size() > kMostShown ? qt(text.substr(0, kMostShown)) + QStringLiteral("…") : qt(text);
}

}  // namespace

void ResultModel::setTable(Table table) {
    beginResetModel();
    table_ = std::move(table);
    endResetModel();
}

int ResultModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.rows.size());
}

int ResultModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.columns.size());
}

QVariant ResultModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const isax::Cell& cell = table_.rows[index.row()][index.column()];
    const bool isNull = std::holds_alternative<std::monostate>(cell);
    if (role == Qt::ForegroundRole && isNull) return QGuiApplication::palette().placeholderText();
    if (role == Qt::DisplayRole)
        return isNull ? QStringLiteral("NULL") : shortened(toText(cell)).replace('\n', ' ');
    if (role == Qt::ToolTipRole) return asRichText(shortened(toText(cell)));
    return {};
}

QVariant ResultModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section >= columnCount()) return {};
    return shortened(table_.columns[section]);
}

}  // namespace isax::gui
