#pragma once

#include <QFrame>
#include <functional>
#include <memory>

#include "app/gui/theme/theme.h"
#include "app/gui/widgets/strings.h"
#include "core/editing/annotated.h"
#include "core/reference/page.h"

class QLabel;
class QTabBar;

namespace isax::gui {

class LanesPanel;
class PageText;
class RowTable;

/// Tabs of facts about one target's instruction. Only the tab in view is worked out.
class DetailsPane final : public QFrame {
    Q_OBJECT
public:
    explicit DetailsPane(const Theme& theme, QWidget* parent = nullptr);

    /// `instruction` may be null. `everywhere` is the same on each shown target that has it.
    void setInstruction(std::shared_ptr<const Annotated> instruction,
                        std::vector<std::shared_ptr<const Annotated>> everywhere = {});
    [[nodiscard]] const std::shared_ptr<const Annotated>& instruction() const { return instruction_; }
    /// Where the Description tab finds an instruction's page.
    void describeWith(std::function<std::optional<Page>(const Trace&)> pageOf) {
        pageOf_ = std::move(pageOf);
    }
    void setStale(bool stale);
    void light(const std::string& key);
    void applyTheme();

signals:
    void opened(const isax::Address& address);
    void pointed(const isax::gui::Pointed& part);
    /// The user wants another encoding, or the commuted form, in the instruction's place.
    void alternativeChosen(const isax::Trace& alternative);
    void subfieldChosen(const isax::Link& subfield, QPoint corner);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    /// The tabs matter more.
    void fitTargetLabel();
    /// False if there is nothing to describe.
    bool describe();
    /// False if there is no picture.
    bool drawLanes();

    const Theme& theme_;
    QTabBar* tabs_;
    QLabel* target_;
    RowTable* table_;
    QWidget* veil_;
    PageText* description_ = nullptr;  ///< Made on first use.
    LanesPanel* lanes_ = nullptr;      ///< Made on first use.
    std::function<std::optional<Page>(const Trace&)> pageOf_;
    std::shared_ptr<const Annotated> instruction_;
    std::vector<std::shared_ptr<const Annotated>> everywhere_;
    std::vector<Trace> alternatives_;
    std::vector<Link> subfields_;
};

}  // namespace isax::gui
