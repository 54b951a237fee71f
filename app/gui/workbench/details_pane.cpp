#include "app/gui/workbench/details_pane.h"

#include <QLabel>
#include <QTabBar>
#include <QVBoxLayout>

#include "app/gui/reference/page_text.h"
#include "app/gui/widgets/lanes_panel.h"
#include "app/gui/widgets/row_table.h"
#include "app/gui/widgets/veil.h"
#include "core/analysis/commute.h"
#include "core/analysis/explain.h"
#include "core/input/hex.h"

namespace isax::gui {
namespace {

using Style = Cell::Style;

/// What one tab shows.
struct Sheet {
    std::vector<RowTable::Column> columns;
    std::vector<Row> rows;
    QString placeholder;
    std::vector<Trace> alternatives;  ///< One for each of the first rows, if they are instructions.
    std::vector<Link> subfields;      ///< The same, if they are parts of an operand.
};

QString words(const char* text) {
    return DetailsPane::tr(text);
}

void addImplicit(Sheet& sheet, const Trace& trace, const std::vector<std::string>& registers,
                 const QString& role) {
    for (const std::string& name : registers) {
        if (std::ranges::contains(trace.operands, name, &TracedOperand::value)) continue;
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

void addAlternative(Sheet& sheet, const Trace& other, const QString& size, bool usable) {
    sheet.alternatives.push_back(other);
    sheet.rows.push_back({.cells = {{qt(other.instruction.layout->format)},
                                    {qt(other.text), Style::Code},
                                    {size, Style::Quiet}},
                          .explanation = qt(other.instruction.layout->format + ": " + other.text + '\n' +
                                            hexBytes(other.bytes))});
    if (usable) sheet.rows.back().cells.push_back({words("Use"), Style::Action});
}

Sheet alternativesSheet(const char* third) {
    return {{{words("Encoding"), 18}, {words("Instruction"), 49}, {words(third), 26}, {{}, 7}}};
}

Sheet encodingsSheet(const Annotated& instruction) {
    Sheet sheet = alternativesSheet("Size");
    for (const EncodingOption& option : encodingsOf(instruction.trace)) {
        if (option.result) {
            addAlternative(sheet, *option.result, qt(option.standing()), !option.current);
        } else {
            const QString why = words("Not in %1 bytes: %2").arg(option.size).arg(qt(option.result.error()));
            for (const QString& clause : why.split("; ")) {
                const QString format = why.startsWith(clause) ? qt(option.format) : QString();
                sheet.rows.push_back({.cells = {{format, Style::Quiet}, {capitalized(clause), Style::Quiet}},
                                      .explanation = why});
            }
        }
    }
    return sheet;
}

Sheet commuteSheet(const Annotated& instruction) {
    const Trace& original = instruction.trace;
    Sheet sheet = alternativesSheet("Bytes");
    if (const auto swapped = commute(*original.isa, original.instruction, original.context)) {
        const Trace other = trace(*original.isa, *swapped, original.context);
        addAlternative(sheet, other, qt(hexBytes(other.bytes)), true);
    } else {
        sheet.placeholder = qt(swapped.error());
    }
    return sheet;
}

Sheet valuesSheet(const Annotated& instruction) {
    Sheet sheet{
        {{words("Part"), 14}, {words("Stored"), 16}, {words("Value"), 23}, {words("Meaning"), 41}, {{}, 6}},
        {},
        words("This instruction has no packed operand, and no inline or literal constant.")};
    sheet.subfields = subfieldsOf(instruction.trace);
    for (const Link& part : sheet.subfields) {
        sheet.rows.push_back({.cells = {{qt(part.name), Style::Chip},
                                        {qt(describe(part.bits))},
                                        {QString::number(part.value), Style::Code},
                                        {qt(part.meaning), Style::Quiet},
                                        {words("Edit"), Style::Action}},
                              .part = part.operand ? instruction.operands[*part.operand] : Part{},
                              .explanation = qt(part.name + ": " + part.meaning)});
    }
    return sheet;
}

void addConstants(Sheet& sheet, std::span<const std::shared_ptr<const Annotated>> everywhere) {
    QStringList notes;
    for (const auto& each : everywhere) {
        for (const ExplainedConstant& constant : constantsOf(each->trace)) {
            const QString meaning = qt(constant.reading.number + "; " + constant.cost());
            const QString note = qt(constant.reading.note);
            sheet.rows.push_back({.cells = {{qt(each->trace.isa->target().label + ' ' + constant.operand)},
                                            {qt(constant.encoding()), Style::Badge},
                                            {qt(constant.hex()), Style::Code},
                                            {meaning}},
                                  .mark = constant.reading.literal ? Mark::Changed : Mark::Same,
                                  .explanation = (meaning + ". " + note).trimmed()});
            if (!note.isEmpty() && !notes.contains(note)) notes.append(note);
        }
    }
    for (const QString& note : notes)
        sheet.rows.push_back({.cells = {{note, Style::Quiet}}, .explanation = note});
}

struct Tab {
    const char* title;
    Sheet (*sheet)(const Annotated&);
    bool needsInstruction;
};

constexpr std::array kTabs{Tab{"Operands", operandsSheet, true}, Tab{"Fields", fieldsSheet, false},
                           Tab{"Encodings", encodingsSheet, true}, Tab{"Commute", commuteSheet, true},
                           Tab{"Values", valuesSheet, true}};
constexpr size_t kLanesTab = kTabs.size();
constexpr size_t kDescriptionTab = kLanesTab + 1;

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
    tabs_->addTab(tr("Lanes"));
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
        if (!veil_->isHidden()) return;
        if (std::cmp_less(row, subfields_.size())) {
            const QRect cell = table_->visualRect(table_->model()->index(row, 1));
            emit subfieldChosen(subfields_[row], table_->viewport()->mapToGlobal(cell.bottomLeft()));
        } else if (onAction) {
            emit alternativeChosen(Trace(alternatives_[row]));
        }
    });
}

void DetailsPane::setInstruction(std::shared_ptr<const Annotated> instruction,
                                 std::vector<std::shared_ptr<const Annotated>> everywhere) {
    everywhere_ = std::move(everywhere);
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

bool DetailsPane::drawLanes() {
    if (!instruction_) return false;
    if (lanes_ == nullptr) {
        lanes_ = new LanesPanel(theme_, {});
        layout()->addWidget(lanes_);
        veil_->raise();
        connect(lanes_, &LanesPanel::status, this, [this](const QString& text) { emit pointed({{}, text}); });
    }
    return lanes_->setTrace(instruction_->trace);
}

void DetailsPane::refresh() {
    const auto index = static_cast<size_t>(tabs_->currentIndex());
    const bool described = index == kDescriptionTab && describe();
    const bool drawn = index == kLanesTab && drawLanes();
    if (description_ != nullptr) description_->setHidden(!described);
    if (lanes_ != nullptr) lanes_->setHidden(!drawn);
    table_->setHidden(described || drawn);
    Sheet sheet{{{}},
                {},
                index == kLanesTab && instruction_ ? tr("This instruction has no lane picture.")
                                                   : tr("There is no instruction to describe.")};
    if (index < kTabs.size() && instruction_ &&
        (instruction_->trace.status != Status::Invalid || !kTabs[index].needsInstruction)) {
        sheet = kTabs[index].sheet(*instruction_);
        if (kTabs[index].sheet == valuesSheet) addConstants(sheet, everywhere_);
    }
    subfields_ = std::move(sheet.subfields);
    target_->setText(instruction_ ? tr("on %1").arg(qt(instruction_->trace.isa->target().label)) : QString());
    fitTargetLabel();
    alternatives_ = std::move(sheet.alternatives);
    table_->setColumns(std::move(sheet.columns));
    table_->setPlaceholder(sheet.placeholder);
    table_->setFixedHeight(table_->heightFor(std::max<size_t>(sheet.rows.size(), 2)));
    table_->setRows(std::move(sheet.rows));
}

void DetailsPane::fitTargetLabel() {
    constexpr int kMargins = 36;
    target_->setVisible(tabs_->sizeHint().width() + target_->sizeHint().width() + kMargins <= width());
}

void DetailsPane::resizeEvent(QResizeEvent* /*event*/) {
    fitTargetLabel();
    veil_->setGeometry(rect().adjusted(4, 4, -4, -4));
}

}  // namespace isax::gui
