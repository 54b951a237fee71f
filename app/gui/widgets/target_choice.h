#pragma once

#include <QComboBox>
#include <functional>
#include <span>

#include "core/model/target.h"

class QMenu;

namespace isax::gui {

/// A list of the chips in groups, with the other modes of the chosen one below it.
class TargetChoice final : public QComboBox {
    Q_OBJECT
public:
    /// With a text for `none`, that is the first item.
    explicit TargetChoice(std::span<const Target> targets, QString none = {});

    /// Emits nothing.
    void setTarget(const Target* target);

signals:
    /// Null for `none`.
    void chosen(const isax::Target* target);

private:
    void fill();

    std::span<const Target> targets_;
    QString none_;
    const Target* target_ = nullptr;
};

/// Gives a menu a submenu for each group of chips, and within that one for each chip that has modes.
void addTargetActions(QMenu& menu, std::span<const Target> targets,
                      const std::function<void(const Target&)>& chosen);

}  // namespace isax::gui
