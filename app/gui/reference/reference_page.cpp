#include "app/gui/reference/reference_page.h"

#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QVBoxLayout>

#include "app/gui/export/export_actions.h"
#include "app/gui/reference/encodings_view.h"
#include "app/gui/reference/entry_list.h"
#include "app/gui/reference/index_pane.h"
#include "app/gui/reference/page_title.h"
#include "app/gui/reference/page_view.h"

namespace isax::gui {

ReferencePage::ReferencePage(const Theme& theme, const Reference& reference, db::Workspace& workspace,
                             QWidget* parent)
    : QSplitter(parent),
      theme_(theme),
      reference_(reference),
      bookmarks_(workspace),
      index_(new IndexPane(theme, reference, bookmarks_)),
      title_(new PageTitle(theme, makeActions())),
      view_(new PageView(theme)) {
    auto* right = new QWidget;
    auto* layout = new QVBoxLayout(right);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(title_);
    layout->addWidget(view_, 1);
    addWidget(index_);
    addWidget(right);
    setHandleWidth(1);
    setChildrenCollapsible(false);
    setStretchFactor(1, 1);
    setSizes({theme.px(340), theme.px(900)});
    setFocusProxy(index_);

    connect(index_, &IndexPane::opened, this, qOverload<const Address&>(&ReferencePage::open));
    connect(view_, &PageView::opened, this, qOverload<const Address&>(&ReferencePage::open));
    connect(view_, &PageView::status, this, &ReferencePage::status);
    updateActions();
}

QLayout* ReferencePage::makeActions() {
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    const auto add = [&](const QString& text, const QString& name, const QKeySequence& keys, auto action) {
        auto* button = new QPushButton(text);
        button->setAccessibleName(name);
        button->setToolTip(name + "  " + keys.toString(QKeySequence::NativeText));
        button->setFocusPolicy(Qt::TabFocus);
        // A button's own shortcut waits for its animation, so an action takes the keys.
        button->addAction(name, keys, button, &QPushButton::click);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    back_ = add("←", tr("Back"), Qt::ALT | Qt::Key_Left, [this] { go(-1); });
    forward_ = add("→", tr("Forward"), Qt::ALT | Qt::Key_Right, [this] { go(1); });
    bookmark_ = add("☆", tr("Bookmark"), Qt::CTRL | Qt::Key_D, [this] {
        bookmarks_.toggle(page().address);
        index_->bookmarksChanged();
        updateActions();
    });
    try_ = add(tr("Try in Workbench"), tr("Try in Workbench"), Qt::CTRL | Qt::Key_Return,
               [this] { emit tried(*view_->encodings().current()); });
    export_ = add(tr("Export ▾"), tr("Export"), Qt::CTRL | Qt::Key_E, [this] { offerExports(); });
    return row;
}

void ReferencePage::offerExports() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("This &Page…"), this, [this] { exportPage(this, page()); })
        ->setEnabled(position_ >= 0);
    menu->addAction(tr("This &Diagram…"), this,
                    [this] { exportDiagram(this, theme_, view_->encodings().current()->trace); })
        ->setEnabled(view_->encodings().current() != nullptr);
    menu->addAction(tr("The Filtered &Instructions…"), this,
                    [this] { exportTable(this, reference_.table(index_->filter())); });
    menu->popup(
        export_->mapToGlobal(QPoint(export_->width() - menu->sizeHint().width(), export_->height() + 3)));
}

const Page& ReferencePage::page() const {
    return view_->page();
}

void ReferencePage::open(const Address& address) {
    if (position_ >= 0 && address == page().address) return;
    auto found = reference_.page(address, shown_);
    if (!found) {
        emit status(tr("The reference has no page for %1.").arg(qt(address.name)));
        return;
    }
    if (position_ >= 0) history_[position_].scrolled = view_->verticalScrollBar()->value();
    history_.resize(++position_);
    history_.push_back({found->address});
    present(std::move(*found), 0);
}

void ReferencePage::open(const Trace& instruction) {
    open(Address{Address::Kind::Instruction, instruction.id});
    view_->encodings().match(instruction);
}

void ReferencePage::go(int steps) {
    if (history_.empty()) return;
    history_[position_].scrolled = view_->verticalScrollBar()->value();
    position_ += steps;
    const Visit& visit = history_[position_];
    if (auto found = reference_.page(visit.address, shown_)) present(std::move(*found), visit.scrolled);
}

void ReferencePage::present(Page page, int scrolled) {
    title_->setPage(page);
    index_->select(page.address);
    view_->setPage(std::move(page), scrolled);
    updateActions();
}

void ReferencePage::updateActions() {
    back_->setEnabled(position_ > 0);
    forward_->setEnabled(std::cmp_less(position_ + 1, history_.size()));
    bookmark_->setEnabled(position_ >= 0);
    bookmark_->setText(bookmarks_.contains(page().address) ? "★" : "☆");
    try_->setHidden(view_->encodings().current() == nullptr);
}

void ReferencePage::showTargets(const std::vector<const Target*>& targets) {
    shown_ = targets;
    index_->showTargets(targets);
    go(0);
}

void ReferencePage::applyTheme() {
    index_->list().doItemsLayout();
    go(0);
}

void ReferencePage::showEvent(QShowEvent* event) {
    QSplitter::showEvent(event);
    const std::vector<Entry>& entries = index_->list().entries();
    if (history_.empty() && !entries.empty()) open(entries.front().address);
}

}  // namespace isax::gui
