#include "app/gui/widgets/ranking_label.h"

#include <cmath>

#include "app/gui/widgets/strings.h"

namespace isax::gui {

RankingLabel::RankingLabel(const Theme& theme, QWidget* parent) : QLabel(parent), theme_(theme) {
    setObjectName("quiet");
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    setToolTip(
        asRichText(tr("The share of the bytes that is valid code on each target. The order also allows "
                      "for how much of random data a target accepts.")));
    connect(this, &QLabel::linkActivated, this,
            [this](const QString& index) { emit chosen(fits_[index.toUInt()].target); });
}

void RankingLabel::present(const std::vector<TargetFit>& fits, const Target* current) {
    constexpr size_t kMostShown = 6;
    fits_.clear();
    for (const TargetFit& fit : fits) {
        // A chip that varies another is worth naming only if it does better.
        const bool follows = std::ranges::contains(fits_, fit.target->base,
                                                   [](const TargetFit& each) { return each.target->name; });
        if ((fits_.size() < kMostShown && !follows) ||
            (current != nullptr && fit.target->name == current->name))
            fits_.push_back(fit);
    }
    QStringList links;
    for (const TargetFit& fit : fits_) {
        const bool isCurrent = current != nullptr && fit.target->name == current->name;
        links.append(
            QStringLiteral(
                "<a href='%1' style='text-decoration:none; color:%2; font-weight:%3'>%4&nbsp;%5%</a>")
                .arg(links.size())
                .arg((isCurrent ? theme_.text : theme_.accent).name())
                .arg(isCurrent ? 600 : 400)
                .arg(qt(fit.target->label).toHtmlEscaped())
                .arg(std::floor(fit.validShare * 100)));
    }
    setText(links.isEmpty() ? QString() : tr("Best fit:&nbsp; %1").arg(links.join(" &nbsp;·&nbsp; ")));
}

}  // namespace isax::gui
