#pragma once

#include <QWidget>
#include <span>
#include <vector>

#include "core/model/target.h"

class QPushButton;

namespace isax::gui {

/// A switch for each everyday target, and for each that is chosen from the menu of the rest. At least one
/// stays on.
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
    std::vector<std::pair<const Target*, QPushButton*>> switches_;
};

}  // namespace isax::gui
