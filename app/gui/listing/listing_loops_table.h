#pragma once

#include <QWidget>

#include "app/gui/theme/theme.h"
#include "core/loops/listing_loops.h"

namespace isax::gui {

class RowTable;

/// The tail-predication verdicts of a binary's loops. It is hidden until it has some to present.
class ListingLoopsTable final : public QWidget {
    Q_OBJECT
public:
    explicit ListingLoopsTable(const Theme& theme, QWidget* parent = nullptr);

    void present(const ListingLoops& found);
    void applyTheme();

signals:
    void chosen(size_t listingRow);

private:
    RowTable* table_;
    std::vector<size_t> listingRows_;
};

}  // namespace isax::gui
