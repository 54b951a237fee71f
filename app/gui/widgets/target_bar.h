#pragma once

#include <QWidget>
#include <map>
#include <span>
#include <vector>

#include "core/model/target.h"

class QMenu;
class QPushButton;

namespace isax::gui {

/// A switch for each everyday target, and for each that is chosen from the menu of the rest. At least one
/// stays on. The menu also sets the modes, such as the wave size, of the chips that have them.
class TargetBar final : public QWidget {
    Q_OBJECT
public:
    explicit TargetBar(std::span<const Target> targets, QWidget* parent = nullptr);

    [[nodiscard]] std::vector<const Target*> shown() const;
    /// Emits nothing.
    void setShown(const std::vector<const Target*>& targets);
    void switchOn(const Target& target);

signals:
    void changed();

private:
    void arrange();
    void fillMenu(QMenu& menu);
    void addModes(QMenu& menu);
    void toggleChip(const Target& chip);
    void chooseModes(std::vector<std::string> modes);
    [[nodiscard]] QPushButton& switchOf(const Target& target);

    std::span<const Target> targets_;
    std::vector<std::string> modes_;  ///< For the chips that can be switched; the others are defaults.
    QPushButton* more_;
    std::map<const Target*, QPushButton*> switches_;  ///< Made when first needed.
};

}  // namespace isax::gui
