#include "app/gui/widgets/page_bar.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "app/gui/widgets/strings.h"
#include "core/catalog/catalog.h"
#include "core/catalog/target_lists.h"

namespace isax::gui {

PageBar::PageBar(QWidget* parent) : QFrame(parent), layout_(new QHBoxLayout(this)) {
    setObjectName("bar");
    layout_->setContentsMargins(14, 8, 12, 9);
    layout_->setSpacing(8);
}

void PageBar::add(QWidget* control, int stretch) {
    layout_->addWidget(control, stretch);
}

void PageBar::addStretch() {
    layout_->addStretch();
}

QComboBox* PageBar::addChoice(const QString& label, QComboBox* box) {
    if (box == nullptr) box = new QComboBox;
    box->setAccessibleName(QString(label).remove('&'));
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMinimumContentsLength(6);
    box->setMaxVisibleItems(32);
    auto* caption = new QLabel(label, this);
    caption->setObjectName("quiet");
    caption->setBuddy(box);
    add(caption);
    add(box);
    layout_->addSpacing(6);
    return box;
}

QPushButton* PageBar::addButton(const QString& label, const std::function<void()>& action) {
    auto* button = new QPushButton(label, this);
    connect(button, &QPushButton::clicked, this, action);
    add(button);
    return button;
}

void layOutPage(QWidget& page, PageBar* bar, QWidget* body) {
    auto* inset = new QVBoxLayout;
    inset->setContentsMargins(10, 4, 4, 4);
    inset->addWidget(body);
    auto* layout = new QVBoxLayout(&page);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addLayout(inset, 1);
    page.setFocusProxy(body);
}

void offerTargets(QComboBox& box, const std::vector<const Target*>& targets, const QString& none) {
    const QSignalBlocker quiet(box);
    const QVariant chosen = box.currentData();
    box.clear();
    if (!none.isEmpty()) box.addItem(none);
    for (const Target* target : targets) box.addItem(qt(target->label), qt(target->name));
    box.setCurrentIndex(std::max(box.findData(chosen), 0));
}

const Target* chosenTarget(const QComboBox& box, const Catalog& catalog) {
    const QVariant name = box.currentData();
    return name.isValid() ? catalog.findTarget(name.toString().toStdString()) : nullptr;
}

std::vector<const Target*> relativesOf(const Target& target, const Catalog& catalog) {
    std::vector<const Target*> relatives;
    for (const Target* chip : chipsOf(catalog.targets())) {
        if (chip->dialect.architecture != target.dialect.architecture) continue;
        for (const Target* other :
             sameChip(*chip, target) ? modesOf(catalog.targets(), target) : std::vector{chip}) {
            if (other != &target) relatives.push_back(other);
        }
    }
    return relatives;
}

}  // namespace isax::gui
