#include "app/gui/listing/symbol_list.h"

#include <QLineEdit>
#include <QListView>
#include <QVBoxLayout>

#include "app/gui/listing/symbol_names.h"

namespace isax::gui {

class SymbolList::Model final : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void list(std::shared_ptr<const CodeObject> object, const QString& filter) {
        beginResetModel();
        object_ = std::move(object);
        entries_.clear();
        for (uint32_t section = 0; object_ && section < object_->sections.size(); ++section) {
            for (const CodeSymbol& symbol : object_->sections[section].symbols) {
                if (filter.isEmpty() || qt(symbol.name).contains(filter, Qt::CaseInsensitive))
                    entries_.push_back({symbol.name, {section, symbol.address}});
            }
        }
        endResetModel();
    }

    [[nodiscard]] const std::shared_ptr<const CodeObject>& object() const { return object_; }
    [[nodiscard]] CodePlace placeOf(const QModelIndex& index) const { return entries_[index.row()].place; }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(entries_.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::DisplayRole) return shortName(entries_[index.row()].name);
        if (role == Qt::ToolTipRole)
            return asRichText(readableName(entries_[index.row()].name) + '\n' +
                              qt(entries_[index.row()].name));
        return {};
    }

private:
    struct Entry {
        std::string_view name;
        CodePlace place;
    };

    std::shared_ptr<const CodeObject> object_;
    std::vector<Entry> entries_;
};

SymbolList::SymbolList(QWidget* parent)
    : QFrame(parent), model_(new Model(this)), filter_(new QLineEdit), list_(new QListView) {
    setObjectName("bar");
    filter_->setPlaceholderText(tr("Filter symbols"));
    filter_->setAccessibleName(filter_->placeholderText());
    list_->setAccessibleName(tr("Symbols"));
    list_->setModel(model_);
    list_->setFrameShape(NoFrame);
    list_->setUniformItemSizes(true);
    list_->setSpacing(2);
    list_->setTextElideMode(Qt::ElideRight);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 6, 0);
    layout->addWidget(filter_);
    layout->addWidget(list_);
    connect(filter_, &QLineEdit::textChanged, this,
            [this](const QString& text) { model_->list(model_->object(), text); });
    for (const auto signal : {&QListView::clicked, &QListView::activated})
        connect(list_, signal, this,
                [this](const QModelIndex& index) { emit chosen(model_->placeOf(index)); });
}

void SymbolList::setObject(std::shared_ptr<const CodeObject> object) {
    filter_->clear();
    model_->list(std::move(object), {});
    setVisible(model_->rowCount({}) > 0);
}

}  // namespace isax::gui
