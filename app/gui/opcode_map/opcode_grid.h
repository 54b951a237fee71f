#pragma once

#include <QTableView>
#include <span>

#include "app/gui/theme/theme.h"
#include "core/reference/opcode_map.h"

namespace isax::gui {

class GridModel;

/// Maps one below another, eight slots to a row. Arrows move, and Enter or a click opens an instruction.
class OpcodeGrid final : public QTableView {
    Q_OBJECT
public:
    static constexpr int kColumns = 8;

    OpcodeGrid(const Theme& theme, QWidget* parent);

    /// With `byChange`, colours show what changed and not the category.
    void setMaps(std::span<const OpcodeMap> maps, bool byChange);
    void applyTheme();

signals:
    void opened(isax::Address address);
    void status(QString text);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void open(const QModelIndex& index);

    const Theme& theme_;
    GridModel* model_;
};

/// "50 used, 12 free"
QString usageOf(const OpcodeMap& map);

}  // namespace isax::gui
