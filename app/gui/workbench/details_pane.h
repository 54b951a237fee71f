#pragma once

#include <QFrame>
#include <memory>

#include "app/gui/theme/theme.h"
#include "app/gui/widgets/strings.h"
#include "core/editing/annotated.h"

class QLabel;
class QTabBar;

namespace isax::gui {

class RowTable;

/// Tabs of facts about one target's instruction. Only the tab in view is worked out.
class DetailsPane final : public QFrame {
    Q_OBJECT
public:
    explicit DetailsPane(const Theme& theme, QWidget* parent = nullptr);

    /// `instruction` may be null.
    void setInstruction(std::shared_ptr<const Annotated> instruction);
    [[nodiscard]] const std::shared_ptr<const Annotated>& instruction() const { return instruction_; }
    void setStale(bool stale);
    void light(const std::string& key);
    void applyTheme();

signals:
    void pointed(const isax::gui::Pointed& part);
    /// The user wants another encoding, or the commuted form, in the instruction's place.
    void alternativeChosen(const isax::Trace& alternative);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    QTabBar* tabs_;
    QLabel* target_;
    RowTable* table_;
    QWidget* veil_;
    std::shared_ptr<const Annotated> instruction_;
    std::vector<Trace> alternatives_;
};

}  // namespace isax::gui
