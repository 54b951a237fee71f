#include "app/gui/opcode_map/opcode_map_page.h"

#include <QBoxLayout>

#include "app/gui/export/export_actions.h"
#include "app/gui/opcode_map/opcode_grid.h"
#include "app/gui/widgets/page_bar.h"
#include "app/gui/widgets/strings.h"

namespace isax::gui {

OpcodeMapPage::OpcodeMapPage(const Theme& theme, const Reference& reference, QWidget* parent)
    : CatalogPage(parent), reference_(reference) {
    auto* bar = new PageBar(this);
    target_ = bar->addChoice(tr("Target"));
    format_ = bar->addChoice(tr("Format"));
    base_ = bar->addChoice(tr("Show"));
    bar->addStretch();
    bar->addButton(tr("Export…"), [this] { exportTable(this, opcodeMapTable(shownMaps())); });
    grid_ = new OpcodeGrid(theme, this);
    layOutPage(*this, bar, grid_);

    connect(target_, &QComboBox::currentIndexChanged, this, &OpcodeMapPage::refresh);
    connect(base_, &QComboBox::currentIndexChanged, this, &OpcodeMapPage::refresh);
    connect(format_, &QComboBox::currentIndexChanged, this, &OpcodeMapPage::showFormat);
    connect(grid_, &OpcodeGrid::opened, this, &OpcodeMapPage::opened);
    connect(grid_, &OpcodeGrid::status, this, &OpcodeMapPage::status);
    showTargets({});
}

void OpcodeMapPage::applyTheme() {
    grid_->applyTheme();
}

void OpcodeMapPage::showTargets(const std::vector<const Target*>& targets) {
    std::vector<const Target*> all;
    for (const Target& target : reference_.catalog().targets()) all.push_back(&target);
    offerTargets(*target_, targets.empty() ? all : targets);
    refresh();
}

void OpcodeMapPage::read() {
    const Catalog& catalog = reference_.catalog();
    const Target& target = *chosenTarget(*target_, catalog);
    offerTargets(*base_, relativesOf(target, catalog), tr("Categories"));
    for (int index = 1; index < base_->count(); ++index) {
        base_->setItemText(index, tr("Changes from %1").arg(base_->itemText(index)));
    }
    maps_ = opcodeMaps(reference_, target, chosenTarget(*base_, catalog));

    const QSignalBlocker quiet(format_);
    const QString chosen = format_->currentText();
    format_->clear();
    format_->addItem(tr("All"));
    for (const OpcodeMap& map : maps_) format_->addItem(qt(map.format));
    format_->setCurrentIndex(std::max(format_->findText(chosen), 0));
    showFormat();
}

std::span<const OpcodeMap> OpcodeMapPage::shownMaps() const {
    const int index = format_->currentIndex();
    return index <= 0 ? std::span(maps_) : std::span(maps_).subspan(index - 1, 1);
}

void OpcodeMapPage::showFormat() {
    grid_->setMaps(shownMaps(), base_->currentIndex() > 0);
}

}  // namespace isax::gui
