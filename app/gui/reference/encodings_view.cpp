#include "app/gui/reference/encodings_view.h"

#include <QComboBox>
#include <QTabBar>
#include <QVBoxLayout>

#include "app/gui/reference/diagram_view.h"
#include "app/gui/reference/page_text.h"
#include "app/gui/widgets/lanes_panel.h"
#include "app/gui/widgets/strings.h"

namespace isax::gui {
namespace {

constexpr int kMostTabs = 7;
constexpr int kMostTabLetters = 48;

QString targetOf(const Trace& trace) {
    return qt(trace.isa->target().label);
}

void setTabs(QTabBar& tabs, const QStringList& titles, const QString& current) {
    const QSignalBlocker quiet(tabs);
    while (tabs.count() > titles.size()) tabs.removeTab(tabs.count() - 1);
    for (int index = 0; index < titles.size(); ++index) {
        if (index == tabs.count()) tabs.addTab(titles[index]);
        if (tabs.tabText(index) != titles[index]) tabs.setTabText(index, titles[index]);
    }
    tabs.setCurrentIndex(static_cast<int>(titles.indexOf(current)));
    // A tab bar that is out of sight does not tell its layout of new tabs.
    tabs.updateGeometry();
}

}  // namespace

EncodingsView::EncodingsView(const Theme& theme, QWidget* parent)
    : QWidget(parent),
      targets_(new QTabBar),
      variants_(new QTabBar),
      manyVariants_(new QComboBox),
      diagram_(new DiagramView(theme)),
      operands_(new PageText(theme)),
      lanes_(new LanesPanel(theme, tr("Lanes"))) {
    targets_->setAccessibleName(tr("Target"));
    variants_->setAccessibleName(tr("Variant"));
    manyVariants_->setAccessibleName(tr("Variant"));
    manyVariants_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    operands_->setAccessibleName(tr("Operands"));
    auto* head = new QHBoxLayout;
    head->addWidget(variants_);
    head->addWidget(manyVariants_);
    head->addStretch();
    head->addWidget(targets_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 0);
    layout->setSpacing(8);
    layout->addLayout(head);
    layout->addWidget(diagram_);
    layout->addWidget(operands_);
    layout->addWidget(lanes_);

    for (const auto& [tabs, choice] : {std::pair(targets_, &target_), std::pair(variants_, &variant_)}) {
        tabs->setUsesScrollButtons(false);
        tabs->setExpanding(false);
        connect(tabs, &QTabBar::currentChanged, this, [this, tabs, choice](int index) {
            *choice = tabs->tabText(index);
            refresh();
        });
    }
    connect(manyVariants_, &QComboBox::textActivated, this, [this](const QString& label) {
        variant_ = label;
        refresh();
    });
    connect(diagram_, &DiagramView::opened, this, &EncodingsView::opened);
    connect(diagram_, &DiagramView::status, this, &EncodingsView::status);
    connect(lanes_, &LanesPanel::status, this, &EncodingsView::status);
    connect(operands_, &PageText::opened, this, &EncodingsView::opened);
}

void EncodingsView::setExamples(std::span<const Sample> examples) {
    examples_ = examples;
    refresh();
}

void EncodingsView::match(const Trace& trace) {
    target_ = targetOf(trace);
    for (const Sample& example : examples_) {
        if (example.trace.instruction.form == trace.instruction.form) variant_ = qt(example.label);
    }
    refresh();
}

void EncodingsView::refresh() {
    current_ = nullptr;
    setHidden(examples_.empty());
    if (examples_.empty()) return;
    QStringList targets;
    for (const Sample& example : examples_) targets.append(targetOf(example.trace));
    targets.removeDuplicates();
    const QString target = targets.contains(target_) ? target_ : targets.back();
    QStringList variants;
    for (const Sample& example : examples_) {
        if (targetOf(example.trace) != target) continue;
        variants.append(qt(example.label));
        if (current_ == nullptr || variants.back() == variant_) current_ = &example;
    }
    setTabs(*targets_, targets, target);
    const bool many = variants.size() > kMostTabs || variants.join(QString()).size() > kMostTabLetters;
    if (many) {
        manyVariants_->clear();
        manyVariants_->addItems(variants);
        manyVariants_->setCurrentText(qt(current_->label));
    } else {
        setTabs(*variants_, variants, qt(current_->label));
    }
    variants_->setHidden(many);
    manyVariants_->setHidden(!many);
    diagram_->setTrace(current_->trace);
    lanes_->setVisible(lanes_->setTrace(current_->trace));
    const Page::Block operands = current_->operands;
    operands_->setBlocks({&operands, current_->operands.rows.empty() ? 0U : 1U});
}

}  // namespace isax::gui
