#include "app/gui/widgets/target_bar.h"

#include <QActionGroup>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <algorithm>
#include <ranges>
#include <set>

#include "app/gui/widgets/strings.h"
#include "core/catalog/target_lists.h"

namespace isax::gui {

TargetBar::TargetBar(std::span<const Target> targets, QWidget* parent)
    : QWidget(parent), targets_(targets), more_(new QPushButton) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(6);
    auto* label = new QLabel(tr("Show"));
    label->setObjectName("quiet");
    label->setContentsMargins(0, 0, 2, 0);
    layout->addWidget(label);
    more_->setObjectName("pill");
    more_->setFocusPolicy(Qt::TabFocus);
    more_->setAccessibleName(tr("More targets"));
    layout->addWidget(more_);
    for (const Target& target : targets) {
        if (isEveryday(targets, target)) switchOf(target).setChecked(target.shownByDefault);
    }
    arrange();
    connect(this, &TargetBar::changed, this, &TargetBar::arrange);
    connect(more_, &QPushButton::clicked, this, [this] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillMenu(*menu);
        menu->popup(more_->mapToGlobal(more_->rect().bottomLeft()));
    });
}

QPushButton& TargetBar::switchOf(const Target& target) {
    const auto [entry, isNew] = switches_.try_emplace(&target);
    if (!isNew) return *entry->second;
    auto* button = entry->second = new QPushButton(asButtonText(target.label));
    button->setObjectName("pill");
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setCursor(Qt::PointingHandCursor);
    button->setToolTip(asRichText(qt(target.name + ": " + target.summary)));
    connect(button, &QPushButton::clicked, this, [this, button] {
        if (shown().empty()) return button->setChecked(true);
        emit changed();
    });
    static_cast<QHBoxLayout*>(layout())->insertWidget(
        1 + static_cast<int>(std::distance(switches_.begin(), entry)), button);
    return *button;
}

// The bar has room for a few more switches. Past that the menu's button counts them.
void TargetBar::arrange() {
    constexpr size_t kRoomInLetters = 16;
    std::vector<const Target*> extra = shown();
    std::erase_if(extra, [&](const Target* target) { return isEveryday(targets_, *target); });
    size_t letters = 0;
    for (const Target* target : extra) letters += target->label.size() + 2;
    const bool fit = letters <= kRoomInLetters;
    for (const auto& [target, button] : switches_)
        button->setVisible(isEveryday(targets_, *target) || (fit && button->isChecked()));
    more_->setText(fit ? tr("More ▾") : tr("%1 more ▾").arg(extra.size()));
}

void TargetBar::fillMenu(QMenu& menu) {
    std::map<std::string, QMenu*> groups{{"", &menu}};
    for (const Target* chip : chipsOf(targets_)) {
        if (isEveryday(targets_, *chip)) continue;
        QMenu*& group = groups[chip->group];
        if (group == nullptr) group = menu.addMenu(asButtonText(chip->group));
        QAction* action = group->addAction(asButtonText(chip->label + "\t" + chip->summary), this,
                                           [this, chip] { toggleChip(*chip); });
        action->setCheckable(true);
        action->setChecked(
            std::ranges::any_of(shown(), [&](const Target* each) { return sameChip(*each, *chip); }));
    }
    addModes(menu);
}

void TargetBar::addModes(QMenu& menu) {
    std::set<std::set<std::string>> settings;
    for (const Target& target : targets_) {
        if (target.chip.empty()) continue;
        const Target& base = *std::ranges::find(targets_, target.base, &Target::name);
        for (const std::string& mode : modesBeyond(target, base))
            settings.insert({mode, modesBeyond(base, target).at(0)});
    }
    for (const std::set<std::string>& choices : std::views::reverse(settings)) {
        menu.addSeparator();
        std::vector<std::string> others = modes_;
        std::erase_if(others, [&](const std::string& mode) { return choices.contains(mode); });
        auto* group = new QActionGroup(&menu);
        const auto add = [&](const QString& title, const std::vector<std::string>& modes) {
            QAction* action =
                group->addAction(menu.addAction(title, this, [this, modes] { chooseModes(modes); }));
            action->setCheckable(true);
            action->setChecked(std::ranges::is_permutation(modes, modes_));
        };
        add(tr("%1 or %2, as each chip starts").arg(capitalized(qt(*choices.begin())), qt(*choices.rbegin())),
            others);
        for (const std::string& mode : choices) {
            std::vector<std::string> modes = others;
            modes.push_back(mode);
            add(capitalized(qt(mode)), modes);
        }
    }
}

void TargetBar::toggleChip(const Target& chip) {
    std::vector<const Target*> targets = shown();
    if (std::erase_if(targets, [&](const Target* each) { return sameChip(*each, chip); }) == 0)
        targets.push_back(&inModes(targets_, chip, modes_));
    if (targets.empty()) return;
    setShown(targets);
    emit changed();
}

void TargetBar::chooseModes(std::vector<std::string> modes) {
    std::vector<const Target*> targets = shown();
    for (const Target*& target : targets)
        target = &inModes(targets_, *modesOf(targets_, *target).front(), modes);
    setShown(targets);
    modes_ = std::move(modes);
    emit changed();
}

void TargetBar::setShown(const std::vector<const Target*>& targets) {
    for (const auto& [each, button] : switches_) button->setChecked(false);
    for (const Target* target : targets) {
        switchOf(*target).setChecked(true);
        if (modes_.empty()) modes_ = modesBeyond(*target, *modesOf(targets_, *target).front());
    }
    arrange();
}

void TargetBar::switchOn(const Target& target) {
    if (!switchOf(target).isChecked()) switchOf(target).click();
}

std::vector<const Target*> TargetBar::shown() const {
    std::vector<const Target*> targets;
    for (const auto& [target, button] : switches_) {
        if (button->isChecked()) targets.push_back(target);
    }
    std::ranges::stable_sort(targets, {}, [&](const Target* target) { return &rootOf(targets_, *target); });
    return targets;
}

}  // namespace isax::gui
