#include "app/gui/listing/listing_view.h"

namespace isax::gui {

struct ListingView::Parts {};

ListingView::ListingView(const Theme& /*theme*/, const Catalog& /*catalog*/, QWidget* parent)
    : QWidget(parent) {}

ListingView::~ListingView() = default;

bool ListingView::opens(const QString& /*path*/) {
    return false;
}

void ListingView::open(const QString& path) {
    emit status(tr("%1 cannot be listed.").arg(path));
}

void ListingView::applyTheme() {}

void ListingView::showTargets(const std::vector<const Target*>& /*targets*/) {}

}  // namespace isax::gui
