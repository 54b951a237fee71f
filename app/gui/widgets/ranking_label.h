#pragma once

#include <QLabel>

#include "app/gui/theme/theme.h"
#include "core/binary/ranking.h"

namespace isax::gui {

/// The targets that bytes decode best on, each a link.
class RankingLabel final : public QLabel {
    Q_OBJECT
public:
    explicit RankingLabel(const Theme& theme, QWidget* parent = nullptr);

    void present(const std::vector<TargetFit>& fits, const Target* current);

signals:
    void chosen(const isax::Target* target);

private:
    const Theme& theme_;
    std::vector<TargetFit> fits_;
};

}  // namespace isax::gui
