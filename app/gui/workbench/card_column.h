#pragma once

#include <QScrollArea>

#include "app/gui/theme/theme.h"
#include "app/gui/widgets/strings.h"
#include "core/editing/buffer.h"

class QVBoxLayout;

namespace isax::gui {

class DetailsPane;
class TargetCard;

/// A card for each shown target, over the details of one of them.
class CardColumn final : public QScrollArea {
    Q_OBJECT
public:
    explicit CardColumn(const Theme& theme, QWidget* parent = nullptr);

    void showTargets(std::span<const Target* const> targets);
    /// While `typing`, a line that is no instruction anywhere leaves the last one in place, dimmed.
    void present(const Inspection& inspection, bool typing);
    void light(const std::string& key);
    [[nodiscard]] DetailsPane& details() const { return *details_; }
    void focusFirstStrip();
    void applyTheme();

signals:
    void pointed(const isax::gui::Pointed& part);
    /// `shown` should have `bits`.
    void bitsChosen(const isax::Trace& shown, const isax::Bits& bits);
    /// `shown` should be `alternative`, which may have another size.
    void alternativeChosen(const isax::Trace& shown, const isax::Trace& alternative);
    void suggestionAccepted(const isax::Suggestion& suggestion);
    void copyMenuRequested(const isax::Trace& shown, QPoint position);

private:
    TargetCard* makeCard(const Target& target, const Target& longest);
    void showDetails();
    void offerValues(const std::shared_ptr<const Annotated>& shown, const Link& link, QPoint corner);

    const Theme& theme_;
    QVBoxLayout* layout_;
    DetailsPane* details_;
    std::vector<TargetCard*> cards_;
    std::shared_ptr<const Annotated> written_;
    const Target* selected_ = nullptr;  ///< Whose details to show, if not the written instruction's.
};

}  // namespace isax::gui
