#include "app/gui/workbench/field_picker.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QScreen>
#include <QVBoxLayout>

#include "app/gui/widgets/row_table.h"

namespace isax::gui {

FieldPicker::FieldPicker(const Theme& theme, std::shared_ptr<const Annotated> instruction, Link link,
                         QWidget* parent)
    : QFrame(parent, Qt::Popup),
      instruction_(std::move(instruction)),
      link_(std::move(link)),
      all_(fieldChoices(instruction_->trace, link_)),
      entry_(new QLineEdit(this)),
      list_(new RowTable(theme, this)) {
    constexpr size_t kMostRows = 10;
    setObjectName("popup");
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay);
    entry_->setPlaceholderText(tr("%1: type a name or a number").arg(qt(link_.name)));
    entry_->setAccessibleName(tr("Value of %1").arg(qt(link_.name)));
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setColumns({{{}, 2}, {{}, 4}, {{}, 8}});
    list_->setFixedSize(theme.px(540), list_->heightFor(std::clamp<size_t>(all_.size(), 2, kMostRows)));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(entry_);
    layout->addWidget(list_);
    connect(entry_, &QLineEdit::textChanged, this, &FieldPicker::filter);
    connect(list_, &RowTable::chosen, this, &FieldPicker::pick);
    filter({});
}

void FieldPicker::popUp(QPoint corner) {
    adjustSize();
    const QRect room = parentWidget()->window()->geometry().intersected(screen()->availableGeometry());
    move(std::max(room.left(), std::min(corner.x(), room.right() - width())),
         std::max(room.top(), std::min(corner.y(), room.bottom() - height())));
    show();
    entry_->setFocus();
    list_->scrollTo(list_->currentIndex(), QAbstractItemView::PositionAtCenter);
}

void FieldPicker::filter(const QString& typed) {
    const QString wanted = typed.trimmed();
    listed_.clear();
    const auto number = fieldChoice(instruction_->trace, link_, wanted.toStdString());
    if (number) listed_.push_back(*number);
    list_->setPlaceholder(number || wanted.isEmpty() ? tr("No value of this field makes an instruction.")
                                                     : qt(number.error()));
    for (const FieldChoice& choice : all_) {
        const bool listed = number && number->value == choice.value;
        if (!listed && qt(choice.meaning).contains(wanted, Qt::CaseInsensitive)) listed_.push_back(choice);
    }
    std::vector<Row> rows;
    int current = 0;
    for (const FieldChoice& choice : listed_) {
        if (wanted.isEmpty() && choice.value == link_.value) current = static_cast<int>(rows.size());
        rows.push_back(
            {.cells = {{qt(valueText({.use = link_.use, .value = choice.value})), Cell::Style::Quiet},
                       {qt(choice.meaning), Cell::Style::Code},
                       {qt(choice.text), Cell::Style::Quiet}},
             .explanation = qt(choice.text)});
    }
    list_->setRows(std::move(rows));
    list_->setCurrentIndex(list_->model()->index(current, 0));
}

void FieldPicker::pick(int row) {
    if (row < 0) return;
    close();
    if (listed_[row].value != link_.value) emit picked(listed_[row].bits);
}

void FieldPicker::keyPressEvent(QKeyEvent* event) {
    const int row = list_->currentIndex().row();
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) return pick(row);
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) return QFrame::keyPressEvent(event);
    const QModelIndex next = list_->model()->index(row + (event->key() == Qt::Key_Down ? 1 : -1), 0);
    if (next.isValid()) list_->setCurrentIndex(next);
}

}  // namespace isax::gui
