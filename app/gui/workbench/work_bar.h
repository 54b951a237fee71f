#pragma once

#include <QFrame>

namespace isax::gui {

class SourceEditor;

/// Shown while an editor takes a noticeable time to read its text, with a way to stop that and to go on.
class WorkBar final : public QFrame {
    Q_OBJECT
public:
    explicit WorkBar(SourceEditor& editor);
};

}  // namespace isax::gui
