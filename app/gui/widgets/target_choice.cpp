#include "app/gui/widgets/target_choice.h"

#include <QMenu>

#include "app/gui/widgets/strings.h"
#include "core/catalog/target_lists.h"

namespace isax::gui {

TargetChoice::TargetChoice(std::span<const Target> targets, QString none)
    : targets_(targets), none_(std::move(none)) {
    setMaxVisibleItems(static_cast<int>(targets.size()));
    fill();
    connect(this, &QComboBox::activated, this, [this] {
        const QVariant index = currentData();
        setTarget(index.isValid() ? &targets_[index.toUInt()] : nullptr);
        emit chosen(target_);
    });
}

void TargetChoice::setTarget(const Target* target) {
    if (std::exchange(target_, target) != target) fill();
}

void TargetChoice::fill() {
    const QSignalBlocker quiet(this);
    clear();
    if (!none_.isEmpty()) addItem(none_);
    const Target* previous = nullptr;
    for (const Target* chip : chipsOf(targets_)) {
        if (count() > 0 && (previous == nullptr || previous->group != chip->group)) insertSeparator(count());
        previous = chip;
        const bool open = target_ != nullptr && sameChip(*chip, *target_);
        for (const Target* each : open ? modesOf(targets_, *chip) : std::vector{chip}) {
            addItem(qt(each->label), static_cast<uint>(each - targets_.data()));
            setItemData(count() - 1, asRichText(qt(each->name + ": " + each->summary)), Qt::ToolTipRole);
            if (each == target_) setCurrentIndex(count() - 1);
        }
    }
}

void addTargetActions(QMenu& menu, std::span<const Target> targets,
                      const std::function<void(const Target&)>& chosen) {
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, [&menu, targets, chosen] {
        if (!menu.isEmpty()) return;
        std::map<std::string, QMenu*> groups{{"", &menu}};
        for (const Target* chip : chipsOf(targets)) {
            QMenu*& group = groups[chip->group];
            if (group == nullptr) group = menu.addMenu(asButtonText(chip->group));
            const std::vector<const Target*> modes = modesOf(targets, *chip);
            QMenu* holder = modes.size() == 1 ? group : group->addMenu(asButtonText(chip->label));
            for (const Target* each : modes) {
                holder->addAction(asButtonText(each->label + "\t" + each->summary), &menu,
                                  [chosen, each] { chosen(*each); });
            }
        }
    });
}

}  // namespace isax::gui
