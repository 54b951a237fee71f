#pragma once

#include <QWidget>
#include <vector>

#include "app/gui/theme/theme.h"
#include "core/reference/reference.h"

class QComboBox;
class QLineEdit;
class QTabBar;
#include "app/gui/widgets/catalog_page.h"

namespace isax::gui {

class RowTable;

/// What changed between two targets.
class ComparePage final : public CatalogPage {
    Q_OBJECT
public:
    ComparePage(const Theme& theme, const Reference& reference, QWidget* parent = nullptr);

    void applyTheme() override;
    void showTargets(const std::vector<const Target*>& targets) override;

private:
    void read() override;
    void filter();

    const Reference& reference_;
    QComboBox* from_;
    QComboBox* to_;
    QTabBar* kinds_;
    QLineEdit* text_;
    RowTable* table_;
    Table all_;
    Table shown_;
    bool chosenByUser_ = false;
};

}  // namespace isax::gui
