#include "app/gui/reference/search_box.h"

#include <QKeyEvent>
#include <QVBoxLayout>

#include "app/gui/reference/entry_list.h"

namespace isax::gui {

SearchBox::SearchBox(const Theme& theme, std::function<const Reference&()> reference, QWidget* parent)
    : QLineEdit(parent), theme_(theme), reference_(std::move(reference)) {
    setAccessibleName(tr("Search the reference"));
    setPlaceholderText(tr("Find an instruction   Ctrl+K"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(this, &QLineEdit::textEdited, this, &SearchBox::search);
}

QSize SearchBox::sizeHint() const {
    return {theme_.px(240), QLineEdit::sizeHint().height()};
}

void SearchBox::begin(const QString& words) {
    if (!hasFocus()) before_ = window()->focusWidget();
    if (!words.isEmpty()) setText(words);
    setFocus();
    selectAll();
    search();
}

QWidget* SearchBox::host() const {
    QWidget* widget = parentWidget();
    while (widget->parentWidget() != window()) widget = widget->parentWidget();
    return widget;
}

void SearchBox::makeResults() {
    // A child, since a window of its own would take the keyboard and cost a round trip to show.
    popup_ = new QFrame(host());
    connect(this, &QObject::destroyed, popup_, &QObject::deleteLater);
    popup_->setObjectName("popup");
    results_ = new EntryList(theme_);
    results_->setAccessibleName(tr("Search results"));
    results_->setFocusProxy(this);
    auto* layout = new QVBoxLayout(popup_);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(results_);
    connect(results_, &EntryList::clicked, this, &SearchBox::open);
}

void SearchBox::placeResults() {
    constexpr size_t kMostRows = 10;
    const auto rows = static_cast<int>(std::clamp<size_t>(results_->entries().size(), 1, kMostRows));
    const QPoint corner = mapTo(host(), rect().bottomRight()) + QPoint(1, 5);
    const int width = std::min(theme_.px(520), corner.x());
    popup_->setGeometry(corner.x() - width, corner.y(), width,
                        std::min(rows * results_->rowHeight() + 2, host()->height() - corner.y()));
}

void SearchBox::search() {
    if (popup_ == nullptr) makeResults();
    const QString words = text().trimmed();
    if (words.isEmpty()) return popup_->hide();
    results_->showTargets(targets_);
    results_->setEntries(reference_().search(words.toStdString()),
                         tr("Nothing found. Try part of a name, or what the instruction does."));
    results_->setCurrentIndex(results_->model()->index(0, 0));
    placeResults();
    popup_->raise();
    popup_->show();
}

void SearchBox::leave() {
    clearFocus();
    if (before_ && before_->isVisible()) before_->setFocus();
}

void SearchBox::open(const QModelIndex& index) {
    if (!index.isValid()) return;
    leave();
    clear();
    emit opened(results_->entries()[index.row()].address);
}

void SearchBox::keyPressEvent(QKeyEvent* event) {
    const bool listing = popup_ != nullptr && popup_->isVisible();
    if (event->key() == Qt::Key_Escape) return leave();
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        return listing ? open(results_->currentIndex()) : search();
    }
    if (!listing || !results_->steer(*event)) QLineEdit::keyPressEvent(event);
}

void SearchBox::focusOutEvent(QFocusEvent* event) {
    if (popup_ != nullptr) popup_->hide();
    QLineEdit::focusOutEvent(event);
}

void SearchBox::moveEvent(QMoveEvent* /*event*/) {
    if (popup_ != nullptr) placeResults();
}

}  // namespace isax::gui
