#include "app/gui/widgets/target_bar.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <algorithm>

#include "app/gui/widgets/strings.h"

namespace isax::gui {

TargetBar::TargetBar(std::span<const Target> targets, QWidget* parent) : QWidget(parent) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(6);
    auto* label = new QLabel(tr("Show"));
    label->setObjectName("quiet");
    layout->addWidget(label);
    layout->addSpacing(2);
    for (const Target& target : targets) {
        auto* button = new QPushButton(qt(target.label));
        button->setObjectName("pill");
        button->setCheckable(true);
        button->setChecked(target.shownByDefault);
        button->setFocusPolicy(Qt::TabFocus);
        button->setCursor(Qt::PointingHandCursor);
        button->setToolTip(qt(target.name + ": " + target.summary));
        connect(button, &QPushButton::clicked, this, [this, button] {
            if (shown().empty()) return button->setChecked(true);
            emit changed();
        });
        layout->addWidget(button);
        switches_.emplace_back(&target, button);
    }
}

void TargetBar::setShown(const std::vector<const Target*>& targets) {
    for (const auto& [each, button] : switches_) button->setChecked(std::ranges::count(targets, each) != 0);
}

void TargetBar::switchOn(const Target& target) {
    for (const auto& [each, button] : switches_) {
        if (each == &target && !button->isChecked()) button->click();
    }
}

std::vector<const Target*> TargetBar::shown() const {
    std::vector<const Target*> targets;
    for (const auto& [target, button] : switches_) {
        if (button->isChecked()) targets.push_back(target);
    }
    return targets;
}

}  // namespace isax::gui
