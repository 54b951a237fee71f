#pragma once

#include <QFrame>
#include <memory>

#include "app/gui/theme/theme.h"
#include "core/editing/annotated.h"
#include "core/editing/bit_edits.h"

class QLineEdit;

namespace isax::gui {

class RowTable;

/// A popup that lists the values of one field. Typing filters them, or gives a number.
class FieldPicker final : public QFrame {
    Q_OBJECT
public:
    /// `link` is one of the instruction's fields, or a part of one.
    FieldPicker(const Theme& theme, std::shared_ptr<const Annotated> instruction, Link link, QWidget* parent);

    void popUp(QPoint corner);

signals:
    void picked(const isax::Bits& bits);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void filter(const QString& typed);
    void pick(int row);

    std::shared_ptr<const Annotated> instruction_;
    Link link_;
    std::vector<FieldChoice> all_;
    std::vector<FieldChoice> listed_;
    QLineEdit* entry_;
    RowTable* list_;
};

}  // namespace isax::gui
