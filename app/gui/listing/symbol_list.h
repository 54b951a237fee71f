#pragma once

#include <QFrame>

#include "core/binary/listing.h"

class QLineEdit;
class QListView;

namespace isax::gui {

/// The symbols of a code object, with a filter.
class SymbolList final : public QFrame {
    Q_OBJECT
public:
    explicit SymbolList(QWidget* parent = nullptr);

    /// `object` may be null. The list hides itself when there are no symbols.
    void setObject(std::shared_ptr<const CodeObject> object);

signals:
    void chosen(isax::CodePlace place);

private:
    class Model;

    Model* model_;
    QLineEdit* filter_;
    QListView* list_;
};

}  // namespace isax::gui
