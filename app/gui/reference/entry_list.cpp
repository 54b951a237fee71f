#include "app/gui/reference/entry_list.h"

#include <QAbstractItemDelegate>
#include <QKeyEvent>
#include <QPainter>

#include "app/gui/widgets/painting.h"
#include "app/gui/widgets/strings.h"

namespace isax::gui {

class EntryModel final : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void setEntries(std::vector<Entry> entries) {
        beginResetModel();
        entries_ = std::move(entries);
        endResetModel();
    }
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(entries_.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) return {};
        const Entry& entry = entries_[index.row()];
        if (role == Qt::DisplayRole) return qt(entry.title);
        if (role == Qt::AccessibleDescriptionRole) return qt(entry.summary);
        if (role != Qt::ToolTipRole) return {};
        QStringList targets;
        for (const std::string& name : entry.targets) targets.append(qt(name));
        return asRichText(qt(entry.summary) +
                          (targets.isEmpty() ? QString() : EntryList::tr("\nOn %1").arg(targets.join(", "))));
    }

private:
    std::vector<Entry> entries_;
};

class EntryList::Delegate final : public QAbstractItemDelegate {
public:
    explicit Delegate(EntryList* list) : QAbstractItemDelegate(list), list_(*list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        list_.paintRow(*painter, option, list_.entries()[index.row()]);
    }
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override {
        return {1, list_.rowHeight()};
    }

private:
    const EntryList& list_;
};

EntryList::EntryList(const Theme& theme, QWidget* parent)
    : QListView(parent), theme_(theme), model_(new EntryModel(this)) {
    setModel(model_);
    setItemDelegate(new Delegate(this));
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
}

int EntryList::rowHeight() const {
    return theme_.px(44);
}

void EntryList::setEntries(std::vector<Entry> entries, const QString& placeholder) {
    placeholder_ = placeholder;
    model_->setEntries(std::move(entries));
    scrollToTop();
}

const std::vector<Entry>& EntryList::entries() const {
    return model_->entries();
}

void EntryList::showTargets(const std::vector<const Target*>& targets) {
    targets_ = targets;
    viewport()->update();
}

void EntryList::select(const Address& address) {
    const QSignalBlocker quiet(this);
    const auto found = std::ranges::find(entries(), address, &Entry::address);
    setCurrentIndex(model_->index(static_cast<int>(found - entries().begin())));
}

bool EntryList::steer(const QKeyEvent& key) {
    if (key.key() != Qt::Key_Up && key.key() != Qt::Key_Down && key.key() != Qt::Key_PageUp &&
        key.key() != Qt::Key_PageDown) {
        return false;
    }
    QKeyEvent plain(QEvent::KeyPress, key.key(), Qt::NoModifier);
    keyPressEvent(&plain);
    return true;
}

void EntryList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    // Gaining the focus makes a row current without selecting it.
    if (current.isValid() && selectionModel()->isSelected(current)) {
        emit chosen(Address(entries()[current.row()].address));
    }
}

void EntryList::paintEvent(QPaintEvent* event) {
    if (!entries().empty()) return QListView::paintEvent(event);
    QPainter painter(viewport());
    painter.setFont(theme_.body);
    painter.setPen(theme_.muted);
    painter.drawText(viewport()->rect().adjusted(14, 12, -14, 0), Qt::TextWordWrap, placeholder_);
}

qreal EntryList::paintTargets(QPainter& painter, const QRectF& box, const Entry& entry) const {
    const auto has = [&](const Target* target) { return std::ranges::contains(entry.targets, target->name); };
    const auto label = [&](const QString& text) {
        return paintText(painter, box, text, theme_.small, theme_.muted, Qt::AlignRight);
    };
    if (entry.address.kind != Address::Kind::Instruction) return label(qt(nameOf(entry.address.kind)));
    const auto first = std::ranges::find_if(targets_, has);
    if (first == targets_.end()) return entry.targets.empty() ? 0 : label(qt(entry.targets.front()));
    std::vector<const Target*> family = targets_;
    std::erase_if(family, [&](const Target* target) {
        return target->dialect.architecture != (*first)->dialect.architecture;
    });
    if (family.size() == 1) return label(qt(family.front()->label));
    const qreal step = theme_.px(11);
    const qreal width = step * static_cast<qreal>(family.size());
    QPointF centre(box.right() - width + step * 0.7, box.center().y());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme_.muted);
    for (const Target* target : family) {
        painter.setBrush(has(target) ? QBrush(theme_.muted) : QBrush());
        painter.drawEllipse(centre, step * 0.27, step * 0.27);
        centre.rx() += step;
    }
    return width;
}

void EntryList::paintRow(QPainter& painter, const QStyleOptionViewItem& option, const Entry& entry) const {
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    if (selected || option.state.testFlag(QStyle::State_MouseOver)) {
        painter.fillRect(option.rect, selected ? theme_.accentSoft : theme_.currentLine);
    }
    if (option.state.testFlag(QStyle::State_HasFocus)) {
        painter.fillRect(QRect(option.rect.topLeft(), QSize(2, option.rect.height())), theme_.accent);
    }
    QRectF line(option.rect.left() + 14, option.rect.top() + theme_.px(5), option.rect.width() - 26,
                theme_.px(18));
    paintText(painter, line.translated(0, theme_.px(17)), qt(entry.summary), theme_.small, theme_.muted);
    line.setRight(line.right() - paintTargets(painter, line, entry) - theme_.px(8));
    const QFont& font = entry.address.kind == Address::Kind::Topic ? theme_.body : theme_.codeSmall;
    line.setLeft(line.left() + theme_.px(10) +
                 paintText(painter, line, qt(entry.title), font, selected ? theme_.accent : theme_.text));
    if (line.width() > 0) paintText(painter, line, qt(entry.detail), theme_.small, theme_.muted);
}

}  // namespace isax::gui
