#include "app/gui/workbench/details_pane.h"

#include <QLabel>
#include <QTabBar>
#include <QVBoxLayout>

#include "app/gui/reference/page_text.h"
#include "app/gui/widgets/row_table.h"
#include "app/gui/widgets/veil.h"
#include "core/analysis/commute.h"
#include "core/input/hex.h"

namespace isax::gui {
namespace {

using Style = Cell::Style;

/// What one tab shows.
struct Sheet {
    std::vector<RowTable::Column> columns;
    std::vector<Row> rows;
    QString placeholder;
    std::vector<Trace> alternatives;  ///< One for each row, if the rows are instructions.
};

QString words(const char* text) {
    return DetailsPane::tr(text);
}

void addImplicit(Sheet& sheet, const Trace& trace, const std::vector<std::string>& registers,
                 const QString& role) {
    for (const std::string& name : registers) {
        if (std::ranges::find(trace.operands, name, &TracedOperand::value) != trace.operands.end()) continue;
        sheet.rows.push_back({{{qt(name), Style::Code}, {words("implicit"), Style::Quiet}, {role}}});
    }
}

Sheet operandsSheet(const Annotated& instruction) {
    const Trace& trace = instruction.trace;
    Sheet sheet{{{words("Operand"), 17},
                 {words("Field"), 21},
                 {words("Role"), 12},
                 {words("Class"), 15},
                 {words("Accepts"), 35}},
                {},
                words("This instruction has no operands.")};
    for (size_t index = 0; index < trace.operands.size(); ++index) {
        const TracedOperand& operand = trace.operands[index];
        sheet.rows.push_back(
            {.cells = {{qt(operand.value.empty() ? operand.name : operand.value), Style::Chip},
                       {qt(placeOf(trace, index))},
                       {qt(operand.role)},
                       {qt(operand.className), Style::Code},
                       {qt(operand.accepts), Style::Quiet}},
             .part = instruction.operands[index],
             .explanation = qt(explain(trace, TextPart{.operand = index}))});
    }
    addImplicit(sheet, trace, trace.reads, words("read"));
    addImplicit(sheet, trace, trace.writes, words("written"));
    return sheet;
}

Sheet fieldsSheet(const Annotated& instruction) {
    Sheet sheet{{{words("Field"), 17}, {words("Bits"), 15}, {words("Value"), 24}, {words("Meaning"), 44}}};
    for (size_t index = 0; index < instruction.links.size(); ++index) {
        const Link& link = instruction.trace.links[index];
        sheet.rows.push_back({.cells = {{qt(link.name), Style::Chip},
                                        {qt(bitRanges(link))},
                                        {qt(valueText(link)), Style::Code},
                                        {qt(purposeOf(instruction.trace, link)), Style::Quiet}},
                              .part = instruction.links[index],
                              .explanation = qt(explain(instruction.trace, link))});
    }
    return sheet;
}

Sheet alternativesSheet(const Trace& original, const std::vector<Assembled>& alternatives,
                        QString placeholder) {
    Sheet sheet{{{words("Encoding"), 12}, {words("Instruction"), 56}, {words("Bytes"), 25}, {{}, 7}},
                {},
                std::move(placeholder)};
    for (const Assembled& assembled : alternatives) {
        const Trace& other =
            sheet.alternatives.emplace_back(trace(*original.isa, assembled, original.context));
        sheet.rows.push_back({.cells = {{qt(other.instruction.layout->format)},
                                        {qt(other.text), Style::Code},
                                        {qt(hexBytes(other.bytes)), Style::Code},
                                        {words("Use"), Style::Action}},
                              .explanation = qt(other.text)});
    }
    return sheet;
}

Sheet encodingsSheet(const Annotated& instruction) {
    const Trace& trace = instruction.trace;
    return alternativesSheet(trace, otherEncodings(*trace.isa, trace.instruction, trace.context),
                             words("No other encoding holds this instruction with these operands."));
}

Sheet commuteSheet(const Annotated& instruction) {
    const Trace& trace = instruction.trace;
    const auto swapped = commute(*trace.isa, trace.instruction, trace.context);
    return swapped ? alternativesSheet(trace, {*swapped}, {})
                   : alternativesSheet(trace, {}, qt(swapped.error()));
}

struct Tab {
    const char* title;
    Sheet (*sheet)(const Annotated&);
    bool needsInstruction;
};

constexpr std::array kTabs{Tab{"Operands", operandsSheet, true}, Tab{"Fields", fieldsSheet, false},
                           Tab{"Other encodings", encodingsSheet, true}, Tab{"Commute", commuteSheet, true}};

}  // namespace

DetailsPane::DetailsPane(const Theme& theme, QWidget* parent)
    : QFrame(parent),
      theme_(theme),
      tabs_(new QTabBar(this)),
      target_(new QLabel(this)),
      table_(new RowTable(theme, this)),
      veil_(new Veil(theme, this)) {
    setObjectName("panel");
    for (const Tab& tab : kTabs) tabs_->addTab(words(tab.title));
    tabs_->addTab(tr("Description"));
    tabs_->setAccessibleName(tr("Details"));
    tabs_->setExpanding(false);
    table_->setAccessibleName(tr("Details of the instruction"));
    table_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    target_->setObjectName("quiet");
    target_->setToolTip(tr("Click a card to see its details."));

    auto* head = new QHBoxLayout;
    head->addWidget(tabs_);
    head->addStretch();
    head->addWidget(target_);
    head->addSpacing(6);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 7, 8, 7);
    layout->setSpacing(3);
    layout->addLayout(head);
    layout->addWidget(table_);

    connect(tabs_, &QTabBar::currentChanged, this, &DetailsPane::refresh);
    connect(table_, &RowTable::pointed, this, &DetailsPane::pointed);
    connect(table_, &RowTable::chosen, this, [this](int row, bool onAction) {
        if (onAction && veil_->isHidden()) emit alternativeChosen(Trace(alternatives_[row]));
    });
}

void DetailsPane::setInstruction(std::shared_ptr<const Annotated> instruction) {
    instruction_ = std::move(instruction);
    refresh();
}

void DetailsPane::setStale(bool stale) {
    veil_->setVisible(stale);
}

void DetailsPane::light(const std::string& key) {
    table_->light(key);
}

void DetailsPane::applyTheme() {
    table_->applyTheme();
    refresh();
}

bool DetailsPane::describe() {
    auto page = instruction_ && pageOf_ ? pageOf_(instruction_->trace) : std::nullopt;
    if (!page) return false;
    if (description_ == nullptr) {
        description_ = new PageText(theme_);
        description_->setAccessibleName(tr("Description"));
        description_->setViewportMargins(6, 0, 6, 0);
        layout()->addWidget(description_);
        veil_->raise();
        connect(description_, &PageText::opened, this, &DetailsPane::opened);
    }
    // The prose comes first. The tables that follow it repeat what the cards show.
    auto& blocks = page->blocks;
    blocks.erase(std::ranges::find_if(blocks,
                                      [](const Page::Block& block) {
                                          return std::holds_alternative<Page::Grid>(block) ||
                                                 std::holds_alternative<Page::Encodings>(block);
                                      }),
                 blocks.end());
    if (!blocks.empty() && std::holds_alternative<Page::Heading>(blocks.back())) blocks.pop_back();
    blocks.emplace_back(Page::Paragraph{
        {{tr("Open in the Reference (F1)").toStdString(), Run::Style::Plain, page->address}}});
    description_->setBlocks(blocks);
    return true;
}

void DetailsPane::refresh() {
    const bool onDescription = std::cmp_equal(tabs_->currentIndex(), kTabs.size());
    const bool described = onDescription && describe();
    if (description_ != nullptr) description_->setHidden(!described);
    table_->setHidden(described);
    const Tab& tab = kTabs[onDescription ? 0 : tabs_->currentIndex()];
    Sheet sheet{{{}}, {}, tr("There is no instruction to describe.")};
    if (!onDescription && instruction_ &&
        (instruction_->trace.status != Status::Invalid || !tab.needsInstruction)) {
        sheet = tab.sheet(*instruction_);
    }
    target_->setText(instruction_ ? tr("on %1").arg(qt(instruction_->trace.isa->target().label)) : QString());
    alternatives_ = std::move(sheet.alternatives);
    table_->setColumns(std::move(sheet.columns));
    table_->setPlaceholder(sheet.placeholder);
    table_->setFixedHeight(table_->heightFor(std::max<size_t>(sheet.rows.size(), 2)));
    table_->setRows(std::move(sheet.rows));
}

void DetailsPane::resizeEvent(QResizeEvent* /*event*/) {
    veil_->setGeometry(rect().adjusted(4, 4, -4, -4));
}

}  // namespace isax::gui
