#include "app/gui/sql/saved_queries.h"

#include <QInputDialog>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

#include "app/gui/widgets/page_bar.h"
#include "app/gui/widgets/strings.h"
#include "db/workspace.h"

namespace isax::gui {
namespace {

constexpr const char* kDraftKey = "sql_draft";

}  // namespace

SavedQueries::SavedQueries(db::Workspace& workspace, QPlainTextEdit& editor, PageBar& bar)
    : QObject(&editor), workspace_(workspace), editor_(editor), names_(bar.addChoice(tr("Saved"))) {
    names_->setPlaceholderText(tr("Your queries"));
    bar.addButton(tr("Save…"), [this] { save(); });
    delete_ = bar.addButton(tr("Delete"), [this] { remove(); });
    connect(names_, &QComboBox::activated, this, [this] {
        list(names_->currentText());
        if (names_->currentIndex() >= 0) emit chosen(names_->currentData().toString());
    });
    list({});
    editor.setPlainText(qt(workspace.preference(kDraftKey)));
    connect(&editor, &QPlainTextEdit::textChanged, this,
            [this] { workspace_.setPreference(kDraftKey, editor_.toPlainText().toStdString()); });
}

void SavedQueries::list(const QString& current) {
    names_->clear();
    for (const db::SavedQuery& query : workspace_.savedQueries())
        names_->addItem(qt(query.name), qt(query.text));
    names_->setCurrentIndex(names_->findText(current));
    delete_->setEnabled(names_->currentIndex() >= 0);
}

void SavedQueries::save() {
    const QString open = names_->currentText();
    const QVariant known = names_->currentData();
    const QString name =
        QInputDialog::getText(&editor_, tr("Save Query"), tr("Name"), QLineEdit::Normal, open).trimmed();
    if (name.isEmpty()) return;
    list(name);  // Another instance may have saved under this name.
    const bool replacesUnseen =
        names_->currentIndex() >= 0 && (name != open || names_->currentData() != known);
    if (replacesUnseen &&
        QMessageBox::question(&editor_, tr("Save Query"),
                              asRichText(tr("Replace the query %1?").arg(name))) != QMessageBox::Yes)
        return list({});
    workspace_.saveQuery({name.toStdString(), editor_.toPlainText().toStdString()});
    list(name);
}

void SavedQueries::remove() {
    const QString name = names_->currentText();
    if (QMessageBox::question(&editor_, tr("Delete Query"),
                              asRichText(tr("Delete the query %1?").arg(name))) != QMessageBox::Yes)
        return;
    workspace_.deleteQuery(name.toStdString());
    list({});
}

}  // namespace isax::gui
