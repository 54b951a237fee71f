#include "app/gui/widgets/target_bar.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <algorithm>

#include "app/gui/widgets/strings.h"
#include "core/catalog/everyday.h"

namespace isax::gui {

TargetBar::TargetBar(std::span<const Target> targets, QWidget* parent) : QWidget(parent) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(6);
    auto* label = new QLabel(tr("Show"));
    label->setObjectName("quiet");
    layout->addWidget(label);
    layout->addSpacing(2);
    auto* others = new QMenu(this);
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
        if (isEveryday(targets, target)) continue;

        button->hide();
        QAction* action = others->addAction(asButtonText(target.label + "\t" + target.summary), button,
                                            &QPushButton::click);
        action->setCheckable(true);
        connect(button, &QPushButton::toggled, button, &QWidget::setVisible);
        connect(others, &QMenu::aboutToShow, action, [=] { action->setChecked(button->isChecked()); });
    }
    if (others->isEmpty()) return;
    auto* more = new QPushButton(tr("More ▾"));
    more->setObjectName("pill");
    more->setFocusPolicy(Qt::TabFocus);
    more->setAccessibleName(tr("More targets"));
    connect(more, &QPushButton::clicked, this,
            [=] { others->popup(more->mapToGlobal(more->rect().bottomLeft())); });
    layout->addWidget(more);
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
