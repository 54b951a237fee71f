#include "app/gui/listing/listing_loops_table.h"

#include <QLabel>
#include <QVBoxLayout>

#include "app/gui/widgets/loop_rows.h"
#include "app/gui/widgets/row_table.h"

namespace isax::gui {

ListingLoopsTable::ListingLoopsTable(const Theme& theme, QWidget* parent)
    : QWidget(parent), table_(new RowTable(theme)) {
    table_->setObjectName("listingLoops");
    table_->setAccessibleName(tr("Loops"));
    table_->setColumns({{{}, 17}, {{}, 28}, {{}, 55}});
    table_->setPlaceholder(tr("This code has no loops."));
    auto* detail = new QLabel;
    detail->setTextFormat(Qt::PlainText);
    detail->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(table_);
    layout->addWidget(detail);
    hide();

    connect(table_, &RowTable::chosen, this, [this, detail](int row) {
        detail->setText(table_->rows()[row].explanation);
        emit chosen(listingRows_[row]);
    });
    connect(table_->model(), &QAbstractItemModel::modelReset, detail, &QLabel::clear);
}

void ListingLoopsTable::present(const ListingLoops& found) {
    const auto placeOf = [&](uint32_t line, uint32_t /*last*/) {
        const ListingLoops::Origin& origin = found.origins[line - 1];
        return QStringLiteral("%1  %2").arg(origin.address, 0, 16).arg(qt(origin.symbol));
    };
    listingRows_.clear();
    std::vector<Row> rows;
    for (const Loop& loop : found.loops)
        std::ranges::copy(addLoopRows(rows, loop, placeOf), std::back_inserter(listingRows_));
    table_->setRows(std::move(rows));
    applyTheme();
    show();
}

void ListingLoopsTable::applyTheme() {
    constexpr size_t kMostRows = 6;
    table_->applyTheme();
    table_->setFixedHeight(table_->heightFor(std::clamp<size_t>(listingRows_.size(), 2, kMostRows)));
}

}  // namespace isax::gui
