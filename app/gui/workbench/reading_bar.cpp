#include "app/gui/workbench/reading_bar.h"

#include <QComboBox>
#include <QGridLayout>

#include "app/gui/widgets/ranking_label.h"
#include "app/gui/widgets/strings.h"

namespace isax::gui {

ReadingBar::ReadingBar(const Theme& theme, QWidget* parent)
    : QFrame(parent),
      theme_(theme),
      order_(new QComboBox),
      doubt_(new QLabel),
      ranking_(new RankingLabel(theme)) {
    setObjectName("footer");
    order_->setObjectName("byteOrder");
    order_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    order_->addItem(tr("Auto"));
    for (const ByteOrder order : {ByteOrder::Words, ByteOrder::Memory})
        order_->addItem(capitalized(qt(describe(order))));
    auto* label = new QLabel(tr("Read as"));
    label->setObjectName("quiet");
    label->setBuddy(order_);
    doubt_->setObjectName("ambiguity");
    doubt_->setWordWrap(true);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(14, 8, 12, 8);
    layout->addWidget(label, 0, 0);
    layout->addWidget(order_, 0, 1);
    layout->addWidget(doubt_, 1, 0, 1, 3);
    layout->addWidget(ranking_, 2, 0, 1, 3);
    layout->setColumnStretch(2, 1);
    connect(ranking_, &RankingLabel::chosen, this, &ReadingBar::targetChosen);
    connect(order_, &QComboBox::activated, this, [this](int index) {
        emit orderChosen(index == 0 ? std::nullopt : std::optional(static_cast<ByteOrder>(index - 1)));
    });
}

void ReadingBar::present(const HexBuffer& buffer) {
    const Dump& dump = buffer.dump();
    const std::optional<ByteOrder> forced = buffer.forcedOrder();
    const QString read = qt(describe(dump.orderMatters ? dump.order : ByteOrder::Memory));
    order_->setItemText(0, forced || dump.bytes.empty() ? tr("Auto") : tr("Auto (%1)").arg(read));
    order_->setCurrentIndex(forced ? static_cast<int>(*forced) + 1 : 0);
    doubt_->setText(
        QStringLiteral("<span style='color:%1'>%2</span>")
            .arg(theme_.of(Mark::Doubtful).ink.name(), tr("Ambiguous: this dump does not show its byte "
                                                          "order, and the other order decodes as well.")));
    doubt_->setVisible(dump.ambiguous);
    const std::vector<const Target*> homes = buffer.homes();
    ranking_->present(buffer.ranking(), homes.empty() ? nullptr : homes.front());
}

}  // namespace isax::gui
