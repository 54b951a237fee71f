#pragma once

#include <QWidget>
#include <vector>

#include "app/gui/theme/theme.h"
#include "core/reference/opcode_map.h"

class QComboBox;

namespace isax::gui {

class OpcodeGrid;

/// A target's formats as grids of opcodes. It reads nothing until it is shown.
class OpcodeMapPage final : public QWidget {
    Q_OBJECT
public:
    OpcodeMapPage(const Theme& theme, const Reference& reference, QWidget* parent = nullptr);

public slots:
    void applyTheme();
    void showTargets(const std::vector<const Target*>& targets);

signals:
    void opened(isax::Address address);
    void status(QString text);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showFormat();
    [[nodiscard]] std::span<const OpcodeMap> shownMaps() const;

    const Reference& reference_;
    QComboBox* target_;
    QComboBox* format_;
    QComboBox* base_;
    OpcodeGrid* grid_;
    std::vector<OpcodeMap> maps_;
    bool stale_ = true;
};

}  // namespace isax::gui
