#pragma once

#include <QWidget>
#include <vector>

#include "app/gui/theme/theme.h"
#include "core/reference/opcode_map.h"

class QComboBox;
#include "app/gui/widgets/catalog_page.h"

namespace isax::gui {

class OpcodeGrid;

/// A target's formats as grids of opcodes.
class OpcodeMapPage final : public CatalogPage {
    Q_OBJECT
public:
    OpcodeMapPage(const Theme& theme, const Reference& reference, QWidget* parent = nullptr);

    void applyTheme() override;
    void showTargets(const std::vector<const Target*>& targets) override;

private:
    void read() override;
    void showFormat();
    [[nodiscard]] std::span<const OpcodeMap> shownMaps() const;

    const Reference& reference_;
    QComboBox* target_;
    QComboBox* format_;
    QComboBox* base_;
    OpcodeGrid* grid_;
    std::vector<OpcodeMap> maps_;
};

}  // namespace isax::gui
