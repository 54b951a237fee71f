#include "app/gui/reference/page_view.h"

#include <QCoreApplication>
#include <QScrollBar>
#include <QVBoxLayout>

#include "app/gui/reference/encodings_view.h"
#include "app/gui/reference/page_text.h"

namespace isax::gui {

PageView::PageView(const Theme& theme, QWidget* parent)
    : QScrollArea(parent),
      above_(new PageText(theme)),
      encodings_(new EncodingsView(theme)),
      below_(new PageText(theme)) {
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    // A bar that came and went would have each page laid out twice.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setAccessibleName(tr("Page"));
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(24, 0, 14, 20);
    layout->setSpacing(0);
    layout->addWidget(above_);
    layout->addWidget(encodings_);
    layout->addWidget(below_);
    layout->addStretch();
    setWidget(column);
    for (PageText* text : {above_, below_}) connect(text, &PageText::opened, this, &PageView::opened);
    connect(encodings_, &EncodingsView::opened, this, &PageView::opened);
    connect(encodings_, &EncodingsView::status, this, &PageView::status);
}

void PageView::setPage(Page page, int scrolled) {
    page_ = std::move(page);
    const auto& blocks = page_.blocks;
    const auto split = std::ranges::find_if(
        blocks, [](const Page::Block& block) { return std::holds_alternative<Page::Encodings>(block); });
    if (split == blocks.end()) {
        encodings_->setExamples({});
        below_->setBlocks({});
    } else {
        encodings_->setExamples(std::get<Page::Encodings>(*split).examples);
        // The chosen example's own picture stands in for the page's, which follow under their heading.
        const auto lastPicture = std::find_if(blocks.rbegin(), blocks.rend(), [](const Page::Block& block) {
            return std::holds_alternative<Page::Lanes>(block);
        });
        below_->setBlocks({std::max(split + 1, lastPicture.base()), blocks.end()});
    }
    above_->setBlocks({blocks.begin(), split});
    // The bar has its new range only once the column, and then the area, are laid out.
    for (int depth = 0; scrolled > 0 && depth < 3; ++depth) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
    verticalScrollBar()->setValue(scrolled);
}

}  // namespace isax::gui
