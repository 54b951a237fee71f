#include "app/gui/reference/index_pane.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>

#include "app/gui/reference/bookmarks.h"
#include "app/gui/reference/entry_list.h"
#include "app/gui/reference/filter_button.h"
#include "core/catalog/target_lists.h"

namespace isax::gui {
namespace {

std::vector<FilterButton::Option> optionsOf(const std::vector<std::string>& values, bool asWords = false) {
    std::vector<FilterButton::Option> options;
    options.reserve(values.size());
    for (const std::string& value : values) {
        options.push_back({value, asWords ? capitalized(qt(value)).replace('_', ' ') : qt(value)});
    }
    return options;
}

}  // namespace

IndexPane::IndexPane(const Theme& theme, const Reference& reference, const Bookmarks& bookmarks,
                     QWidget* parent)
    : QWidget(parent),
      reference_(reference),
      bookmarks_(bookmarks),
      sections_(new QTabBar),
      text_(new QLineEdit),
      filters_(makeFilters()),
      list_(new EntryList(theme)),
      count_(new QLabel) {
    for (const QString& title : {tr("Instructions"), tr("Concepts"), tr("Bookmarks")})
        sections_->addTab(title);
    sections_->setAccessibleName(tr("Kind of page"));
    sections_->setUsesScrollButtons(false);
    text_->setAccessibleName(tr("Filter"));
    text_->setPlaceholderText(tr("Filter by name or summary"));
    text_->installEventFilter(this);
    list_->setAccessibleName(tr("Pages"));
    count_->setObjectName("quiet");
    setFocusProxy(text_);

    auto* head = new QFrame;
    head->setObjectName("bar");
    auto* controls = new QVBoxLayout(head);
    controls->setContentsMargins(12, 10, 12, 10);
    controls->setSpacing(8);
    controls->addWidget(sections_);
    controls->addWidget(text_);
    controls->addWidget(filters_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(head);
    layout->addWidget(list_, 1);
    auto* foot = new QFrame;
    foot->setObjectName("footer");
    auto* line = new QHBoxLayout(foot);
    line->setContentsMargins(14, 4, 12, 4);
    line->addWidget(count_);
    layout->addWidget(foot);

    connect(sections_, &QTabBar::currentChanged, this, &IndexPane::refresh);
    connect(text_, &QLineEdit::textChanged, this, &IndexPane::refresh);
    connect(text_, &QLineEdit::returnPressed, this, [this] {
        if (list_->entries().empty()) return;
        emit opened(Address(list_->entries()[std::max(list_->currentIndex().row(), 0)].address));
    });
    connect(list_, &EntryList::chosen, this, &IndexPane::opened);
    for (const auto signal : {&EntryList::pressed, &EntryList::activated}) {
        connect(list_, signal, this,
                [this](const QModelIndex& index) { emit opened(list_->entries()[index.row()].address); });
    }
}

QWidget* IndexPane::makeFilters() {
    auto* filters = new QWidget;
    auto* grid = new QGridLayout(filters);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(6);
    const auto place = [grid](QWidget* button) {
        grid->addWidget(button, grid->count() / 3, grid->count() % 3);
    };
    using Choice = FilterButton::Choice;
    const auto add = [&](const QString& title, std::vector<FilterButton::Option> options, Choice choice) {
        auto* button = new FilterButton(title, std::move(options), choice);
        connect(button, &FilterButton::changed, this, &IndexPane::refresh);
        place(button);
        return button;
    };
    std::vector<FilterButton::Option> targets;
    for (const Target* chip : chipsOf(reference_.catalog().targets()))
        targets.push_back({chip->name, qt(chip->label)});
    const Facets facets = reference_.facets();
    target_ = add(tr("Target"), targets, Choice::Several);
    category_ = add(tr("Category"), optionsOf(facets.categories), Choice::One);
    format_ = add(tr("Format"), optionsOf(facets.formats), Choice::One);
    operandClass_ = add(tr("Operand"), optionsOf(facets.operandClasses), Choice::One);
    traits_ = add(tr("Traits"), optionsOf(facets.traits, true), Choice::Several);
    auto* clear = new QPushButton(tr("Clear"));
    clear->setObjectName("link");
    connect(clear, &QPushButton::clicked, this, &IndexPane::clearFilters);
    place(clear);
    for (int column = 0; column < 3; ++column) grid->setColumnStretch(column, 1);
    return filters;
}

Filter IndexPane::filter() const {
    Filter filter{text_->text().trimmed().toStdString(),
                  target_->values(),
                  category_->value(),
                  format_->value(),
                  operandClass_->value(),
                  traits_->values()};
    if (!filter.targets.empty()) return filter;
    for (const Target* target : shown_) filter.targets.push_back(target->name);
    return filter;
}

std::vector<Entry> IndexPane::entries() const {
    if (sections_->currentIndex() == Instructions) return reference_.list(filter());
    std::vector<Entry> entries = reference_.concepts();
    if (sections_->currentIndex() == Marked) {
        std::ranges::move(reference_.list({}), std::back_inserter(entries));
        const QStringList paths = bookmarks_.paths();
        std::erase_if(entries, [&](const Entry& entry) { return !paths.contains(qt(entry.address.path())); });
    }
    const QString text = text_->text().trimmed();
    std::erase_if(entries, [&](const Entry& entry) {
        return !qt(entry.title + '\n' + entry.summary).contains(text, Qt::CaseInsensitive);
    });
    return entries;
}

void IndexPane::refresh() {
    const int section = sections_->currentIndex();
    filters_->setHidden(section != Instructions);
    list_->setEntries(entries(), section == Marked && bookmarks_.paths().isEmpty()
                                     ? tr("No bookmarks yet. Ctrl+D marks the open page.")
                                     : tr("Nothing matches. Ctrl+K searches every target, and by meaning."));
    list_->select(open_);
    const size_t count = list_->entries().size();
    const QString things = section == Instructions ? (count == 1 ? tr("instruction") : tr("instructions"))
                                                   : (count == 1 ? tr("page") : tr("pages"));
    count_->setText(QStringLiteral("%L1 %2").arg(count).arg(things));
}

void IndexPane::clearFilters() {
    for (FilterButton* button : {target_, category_, format_, operandClass_, traits_}) button->clear();
    text_->clear();
    refresh();
}

void IndexPane::showTargets(const std::vector<const Target*>& targets) {
    shown_ = targets;
    list_->showTargets(targets);
    refresh();
}

void IndexPane::select(const Address& address) {
    open_ = address;
    list_->select(address);
}

void IndexPane::bookmarksChanged() {
    if (sections_->currentIndex() == Marked) refresh();
}

bool IndexPane::eventFilter(QObject* /*watched*/, QEvent* event) {
    return event->type() == QEvent::KeyPress && list_->steer(*static_cast<QKeyEvent*>(event));
}

}  // namespace isax::gui
