#include "app/gui/compare/compare_page.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QTabBar>

#include "app/gui/export/export_actions.h"
#include "app/gui/widgets/page_bar.h"
#include "app/gui/widgets/row_table.h"
#include "core/catalog/target_lists.h"
#include "core/reference/comparison.h"

namespace isax::gui {
namespace {

enum Column : uint8_t { Id, Change, Before, After, Summary };

Row rowOf(const std::vector<isax::Cell>& cells) {
    const auto text = [&](Column column) { return qt(toText(cells[column])); };
    Row row{.cells = {{text(Id), Cell::Style::Code},
                      {text(Change), Cell::Style::Badge},
                      {text(Before), Cell::Style::Code},
                      {text(After), Cell::Style::Code},
                      {text(Summary), Cell::Style::Quiet}},
            .explanation = text(Id) + ": " + text(Summary)};
    if (text(Before).isEmpty()) {
        row.mark = Mark::Same;
    } else if (text(After).isEmpty()) {
        row.mark = Mark::Failed;
    } else {
        row.mark = text(Change) == "renamed"     ? Mark::Doubtful
                   : text(Change) == "encodings" ? Mark::Absent
                                                 : Mark::Changed;
        row.explanation = text(Id) + ": " + text(Before) + QStringLiteral("  →  ") + text(After);
    }
    return row;
}

}  // namespace

ComparePage::ComparePage(const Theme& theme, const Reference& reference, QWidget* parent)
    : CatalogPage(parent), reference_(reference) {
    auto* bar = new PageBar(this);
    from_ = bar->addChoice(tr("From"));
    to_ = bar->addChoice(tr("To"));
    bar->addStretch();
    text_ = new QLineEdit(bar);
    text_->setPlaceholderText(tr("Filter"));
    text_->setAccessibleName(tr("Filter"));
    bar->add(text_);
    bar->addButton(tr("Export…"), [this] { exportTable(this, shown_); });

    auto* body = new QWidget(this);
    kinds_ = new QTabBar(body);
    kinds_->setAccessibleName(tr("Kind of change"));
    kinds_->setExpanding(false);
    kinds_->addTab({});
    for (const std::string& name : changeNames()) kinds_->setTabData(kinds_->addTab({}), qt(name));
    table_ = new RowTable(theme, body);
    table_->setAccessibleName(tr("Changes"));
    table_->setPlaceholder(tr("No change of this kind matches."));
    auto* layout = new QVBoxLayout(body);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addWidget(kinds_);
    layout->addWidget(table_);
    body->setFocusProxy(table_);
    layOutPage(*this, bar, body);

    for (QComboBox* box : {from_, to_}) {
        connect(box, &QComboBox::currentIndexChanged, this, [this] {
            chosenByUser_ = true;
            refresh();
        });
    }
    connect(kinds_, &QTabBar::currentChanged, this, &ComparePage::filter);
    connect(text_, &QLineEdit::textChanged, this, &ComparePage::filter);
    connect(table_, &RowTable::pointed, this, [this](const Pointed& row) { emit status(row.explanation); });
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid()) emit status(table_->rows()[index.row()].explanation);
            });
    connect(table_, &RowTable::chosen, this,
            [this](int row) { emit opened({Address::Kind::Instruction, toText(shown_.rows[row][Id])}); });

    std::vector<const Target*> comparable;
    for (const Target* chip : chipsOf(reference.catalog().targets())) {
        if (!relativesOf(*chip, reference.catalog()).empty()) comparable.push_back(chip);
    }
    offerTargets(*from_, comparable);
    showTargets(comparable);
}

void ComparePage::applyTheme() {
    table_->applyTheme();
}

// The shown targets only suggest a pair: any two of one architecture can be compared.
void ComparePage::showTargets(const std::vector<const Target*>& targets) {
    const auto pair = std::ranges::adjacent_find(
        targets, {}, [](const Target* target) -> const auto& { return target->dialect.architecture; });
    if (chosenByUser_ || pair == targets.end()) return;
    const QSignalBlocker quiet(from_);
    from_->setCurrentIndex(from_->findData(qt(pair[0]->chip.empty() ? pair[0]->name : pair[0]->chip)));
    offerTargets(*to_, {pair[1]});
    refresh();
}

void ComparePage::read() {
    const Catalog& catalog = reference_.catalog();
    const Target* from = chosenTarget(*from_, catalog);
    if (from == nullptr) return;
    offerTargets(*to_, relativesOf(*from, catalog));
    const Target& to = *chosenTarget(*to_, catalog);
    all_ = compareTargets(reference_, *from, to);
    table_->setColumns({{tr("Instruction"), 18},
                        {tr("Change"), 9},
                        {tr("On %1").arg(qt(from->label)), 24},
                        {tr("On %1").arg(qt(to.label)), 24},
                        {tr("Summary"), 26}});
    filter();
}

void ComparePage::filter() {
    const QString wanted = text_->text().trimmed();
    const QString kind = kinds_->tabData(kinds_->currentIndex()).toString();
    QHash<QString, int> counts;
    shown_ = {all_.name, all_.columns, {}};
    std::vector<Row> rows;
    for (const auto& cells : all_.rows) {
        Row row = rowOf(cells);
        const auto matches = [&](const Cell& cell) {
            return cell.text.contains(wanted, Qt::CaseInsensitive);
        };
        if (std::ranges::none_of(row.cells, matches)) continue;
        ++counts[{}];
        ++counts[row.cells[Change].text];
        if (!kind.isEmpty() && kind != row.cells[Change].text) continue;
        shown_.rows.push_back(cells);
        rows.push_back(std::move(row));
    }
    table_->setRows(std::move(rows));
    for (int tab = 0; tab < kinds_->count(); ++tab) {
        const QString name = kinds_->tabData(tab).toString();
        kinds_->setTabText(tab,
                           (tab == 0 ? tr("All") : capitalized(name)) + ' ' + QString::number(counts[name]));
    }
}

}  // namespace isax::gui
