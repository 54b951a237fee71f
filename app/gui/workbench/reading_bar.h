#pragma once

#include <QFrame>

#include "app/gui/theme/theme.h"
#include "core/editing/hex_buffer.h"

class QComboBox;
class QLabel;

namespace isax::gui {

class RankingLabel;

/// Under the editor of bytes: the byte order that was read, and the targets that the bytes suit.
class ReadingBar final : public QFrame {
    Q_OBJECT
public:
    explicit ReadingBar(const Theme& theme, QWidget* parent = nullptr);

    void present(const HexBuffer& buffer);

signals:
    void orderChosen(std::optional<isax::ByteOrder> order);
    void targetChosen(const isax::Target* target);

private:
    const Theme& theme_;
    QComboBox* order_;
    QLabel* doubt_;
    RankingLabel* ranking_;
};

}  // namespace isax::gui
