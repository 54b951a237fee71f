#include "app/gui/workbench/card_column.h"

#include <QScrollBar>
#include <QVBoxLayout>

#include "app/gui/widgets/bit_strip_view.h"
#include "app/gui/workbench/details_pane.h"
#include "app/gui/workbench/field_picker.h"
#include "app/gui/workbench/target_card.h"

namespace isax::gui {

CardColumn::CardColumn(const Theme& theme, QWidget* parent)
    : QScrollArea(parent), theme_(theme), layout_(new QVBoxLayout), details_(new DetailsPane(theme)) {
    setObjectName("cards");
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The bar keeps its room, as the right margin, so that the bits stay put when it is needed.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setEnabled(false);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int /*least*/, int most) { verticalScrollBar()->setEnabled(most > 0); });

    auto* content = new QWidget;
    content->setLayout(layout_);
    content->setBackgroundRole(QPalette::AlternateBase);
    layout_->setContentsMargins(12, 10, 2, 10);
    layout_->setSpacing(8);
    layout_->addWidget(details_);
    layout_->addStretch(1);
    setWidget(content);
    connect(details_, &DetailsPane::pointed, this, &CardColumn::pointed);
    connect(details_, &DetailsPane::subfieldChosen, this,
            [this](const Link& link, QPoint corner) { offerValues(details_->instruction(), link, corner); });
    connect(details_, &DetailsPane::alternativeChosen, this, [this](const Trace& alternative) {
        emit alternativeChosen(details_->instruction()->trace, alternative);
    });
}

void CardColumn::offerValues(const std::shared_ptr<const Annotated>& shown, const Link& link, QPoint corner) {
    auto* picker = new FieldPicker(theme_, shown, link, this);
    connect(picker, &FieldPicker::picked, this,
            [this, shown](const Bits& bits) { emit bitsChosen(shown->trace, bits); });
    picker->popUp(corner);
}

TargetCard* CardColumn::makeCard(const Target& target, const Target& longest) {
    auto* card = new TargetCard(theme_, target, qt(longest.label));
    card->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(card, &TargetCard::pointed, this, &CardColumn::pointed);
    connect(card, &TargetCard::clicked, this, [this, card] {
        if (card->stale() || !card->view().instruction) return;
        selected_ = selected_ == card->view().target ? nullptr : card->view().target;
        showDetails();
    });
    connect(card, &TargetCard::offerAccepted, this, [this, card] {
        if (const auto offer = card->view().offer) emit suggestionAccepted(*offer);
    });
    connect(card, &QWidget::customContextMenuRequested, this, [this, card](QPoint position) {
        const auto shown = card->view().instruction;
        if (shown && !card->stale()) emit copyMenuRequested(shown->trace, card->mapToGlobal(position));
    });
    connect(&card->strip(), &BitStripView::flipRequested, this, [this, card](unsigned bit) {
        const Trace& shown = card->view().instruction->trace;
        emit bitsChosen(shown, withBitFlipped(shown, bit));
    });
    connect(&card->strip(), &BitStripView::fieldRequested, this, [this, card](unsigned bit, QPoint below) {
        const auto shown = card->view().instruction;
        offerValues(shown, *shown->trace.atBit(bit), below);
    });
    return card;
}

void CardColumn::showTargets(std::span<const Target* const> targets) {
    qDeleteAll(std::exchange(cards_, {}));
    for (const Target* target : targets) {
        cards_.push_back(makeCard(
            *target, *std::ranges::max(targets, {}, [](const Target* each) { return each->label.size(); })));
        layout_->insertWidget(static_cast<int>(cards_.size()) - 1, cards_.back());
    }
}

void CardColumn::present(const Inspection& inspection, bool typing) {
    const auto hasInstruction = [](const TargetView& view) { return view.instruction != nullptr; };
    const bool anyNow = inspection.written || std::ranges::any_of(inspection.views, hasInstruction);
    const bool anyBefore = std::ranges::any_of(cards_, hasInstruction, &TargetCard::view);
    const bool hold = !anyNow && anyBefore && (typing || inspection.views.empty());
    for (size_t index = 0; index < cards_.size(); ++index) {
        TargetCard& card = *cards_[index];
        if (!hold)
            card.setView(
                index < inspection.views.size() ? inspection.views[index] : TargetView{card.view().target},
                typing);
        card.setStale(hold);
    }
    details_->setStale(hold);
    if (hold) return;
    written_ = inspection.written;
    showDetails();
}

void CardColumn::showDetails() {
    std::shared_ptr<const Annotated> shown = written_;
    std::vector<std::shared_ptr<const Annotated>> all;
    for (TargetCard* card : cards_) {
        const bool selected = card->view().target == selected_ && card->view().instruction;
        card->setSelected(selected);
        if (card->view().instruction) all.push_back(card->view().instruction);
        if (selected || !shown) shown = card->view().instruction;
    }
    details_->setInstruction(std::move(shown), std::move(all));
}

void CardColumn::light(const std::string& key) {
    for (TargetCard* card : cards_) card->light(key);
    details_->light(key);
}

void CardColumn::focusFirstStrip() {
    const auto card =
        std::ranges::find_if(cards_, [](const TargetCard* each) { return each->strip().isVisible(); });
    if (card != cards_.end()) (*card)->strip().setFocus(Qt::TabFocusReason);
}

void CardColumn::applyTheme() {
    for (TargetCard* card : cards_) card->applyTheme();
    details_->applyTheme();
}

}  // namespace isax::gui
