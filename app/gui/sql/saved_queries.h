#pragma once

#include <QObject>

class QComboBox;
class QPlainTextEdit;
class QPushButton;

namespace isax::db {
class Workspace;
}

namespace isax::gui {

class PageBar;

/// The SQL page's controls for the queries in the workspace. It also keeps the text that is being typed.
class SavedQueries final : public QObject {
    Q_OBJECT
public:
    SavedQueries(db::Workspace& workspace, QPlainTextEdit& editor, PageBar& bar);

signals:
    void chosen(const QString& text);

private:
    void list(const QString& current);
    void save();
    void remove();

    db::Workspace& workspace_;
    QPlainTextEdit& editor_;
    QComboBox* names_;
    QPushButton* delete_ = nullptr;
};

}  // namespace isax::gui
