#include "app/gui/workbench/editor_pane.h"

#include <QLabel>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTabBar>
#include <QVBoxLayout>

#include "app/gui/widgets/await.h"
#include "app/gui/widgets/target_choice.h"
#include "app/gui/workbench/completion_popup.h"
#include "app/gui/workbench/hint_bar.h"
#include "app/gui/workbench/loops_pane.h"
#include "app/gui/workbench/problems_pane.h"
#include "app/gui/workbench/reading_bar.h"
#include "app/gui/workbench/source_editor.h"
#include "app/gui/workbench/work_bar.h"
#include "core/catalog/catalog.h"
#include "core/editing/assembly_buffer.h"
#include "core/editing/copy_formats.h"
#include "core/editing/hex_buffer.h"
#include "core/editing/port_buffer.h"

namespace isax::gui {
namespace {

constexpr int kPauseMilliseconds = 250;
constexpr int kBytesColumn = 37;
constexpr int kTextColumn = 25;
/// How many lines around the view are checked on every shown target.
constexpr size_t kCheckedLines = 200;

}  // namespace

EditorPane::EditorPane(const Theme& theme, const Catalog& catalog, QWidget* parent)
    : QWidget(parent),
      theme_(theme),
      catalog_(catalog),
      modes_(new QTabBar),
      writtenFor_(new TargetChoice(catalog.targets(), tr("Auto"))),
      bar_(makeBar()),
      editors_(new QStackedWidget),
      hint_(new HintBar(theme)),
      reading_(new ReadingBar(theme)),
      problems_(new ProblemsPane(theme)) {
    auto assembly = std::make_unique<AssemblyBuffer>(catalog);
    assembly_ = assembly.get();
    editors_->addWidget(new SourceEditor(theme, std::move(assembly), kBytesColumn));
    auto hex = std::make_unique<HexBuffer>(catalog);
    hex_ = hex.get();
    editors_->addWidget(new SourceEditor(theme, std::move(hex), kTextColumn));
    editorOf(Mode::Assembly).setAccessibleName(tr("Assembly"));
    editorOf(Mode::Assembly).setPlaceholderText(tr("Type or paste assembly"));
    editorOf(Mode::Bytes).setAccessibleName(tr("Bytes"));
    editorOf(Mode::Bytes).setPlaceholderText(tr("Type or paste hex"));
    completions_ = new CompletionPopup(theme, editorOf(Mode::Assembly), *assembly_, this);
    loops_ = new LoopsPane(theme, editorOf(Mode::Assembly), *assembly_);
    // The pane hides itself while there are no loops, and its holder in Bytes mode.
    auto* loopsHolder = new QVBoxLayout(new QWidget(this));
    loopsHolder->setContentsMargins(0, 0, 0, 0);
    loopsHolder->addWidget(loops_);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(bar_);
    layout->addWidget(editors_, 1);
    for (const Mode each : {Mode::Assembly, Mode::Bytes}) layout->addWidget(new WorkBar(editorOf(each)));
    layout->addWidget(hint_);
    layout->addWidget(reading_);
    reading_->hide();
    layout->addWidget(loops_->parentWidget());
    layout->addWidget(problems_);

    pause_.setSingleShot(true);
    pause_.setInterval(kPauseMilliseconds);
    connect(&pause_, &QTimer::timeout, this, &EditorPane::listProblems);
    for (const Mode each : {Mode::Assembly, Mode::Bytes}) {
        connect(&editorOf(each), &SourceEditor::changed, this, [this, each](bool edited) {
            if (each == mode()) follow(edited);
        });
        connect(&editorOf(each), &SourceEditor::pointed, this, &EditorPane::pointed);
        connect(editorOf(each).verticalScrollBar(), &QScrollBar::valueChanged, this,
                [this] { pause_.start(); });
    }
    connect(loops_, &LoopsPane::presented, this, [this] { problems_->setCompact(!loops_->isHidden()); });
    connect(modes_, &QTabBar::currentChanged, this, &EditorPane::enterMode);
    connect(writtenFor_, &TargetChoice::chosen, this, [this](const Target* target) {
        editor().chooseTarget(target);
        editor().setFocus();
    });
    connect(reading_, &ReadingBar::orderChosen, this, [this](std::optional<ByteOrder> order) {
        hex_->forceOrder(order);
        editor().announce();
    });
    connect(reading_, &ReadingBar::targetChosen, this,
            [this](const Target* target) { editor().chooseTarget(target); });
    connect(problems_, &ProblemsPane::chosen, this, [this](const Problem& problem, bool fix) {
        // While the list waits for a pause, its fixes are for text that has since changed.
        if (fix && problem.fix && !pause_.isActive()) return accept(*problem.fix);
        editor().moveTo(problem.line, problem.span.begin);
        editor().setFocus();
    });
    bar_->setFixedHeight(theme_.px(46));
}

QFrame* EditorPane::makeBar() {
    modes_->addTab(tr("Assembly"));
    modes_->addTab(tr("Bytes"));
    modes_->setAccessibleName(tr("Kind of input"));
    modes_->setUsesScrollButtons(false);
    writtenFor_->setObjectName("writtenFor");
    writtenFor_->setMinimumContentsLength(13);
    writtenFor_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    writtenFor_->setToolTip(
        tr("The target that gives each line its meaning. Auto takes the one that accepts most."));
    auto* label = new QLabel(tr("Written for"));
    label->setObjectName("quiet");
    label->setBuddy(writtenFor_);

    auto* bar = new QFrame;
    bar->setObjectName("bar");
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(10, 0, 12, 0);
    layout->setSpacing(8);
    layout->addWidget(modes_, 0, Qt::AlignVCenter);
    layout->addStretch();
    layout->addWidget(label);
    layout->addWidget(writtenFor_);
    return bar;
}

EditorPane::Mode EditorPane::mode() const {
    return static_cast<Mode>(modes_->currentIndex());
}

void EditorPane::setMode(Mode mode) {
    modes_->setCurrentIndex(static_cast<int>(mode));
}

SourceEditor& EditorPane::editorOf(Mode mode) const {
    return *static_cast<SourceEditor*>(editors_->widget(static_cast<int>(mode)));
}

void EditorPane::showTargets(const std::vector<const Target*>& targets) {
    for (const Mode each : {Mode::Assembly, Mode::Bytes}) editorOf(each).showTargets(targets);
}

void EditorPane::offerCompletions() {
    if (mode() == Mode::Assembly) completions_->offer();
}

void EditorPane::accept(const Suggestion& suggestion) {
    editor().moveTo(suggestion.edit.line, suggestion.edit.span.begin);
    editor().apply({suggestion.edit});
    editor().setFocus();
}

void EditorPane::enterMode() {
    if (mode() == Mode::Bytes && !editor().document()->isModified()) seedBytes();
    editors_->setCurrentWidget(&editor());
    hint_->setVisible(mode() == Mode::Assembly);
    loops_->parentWidget()->setVisible(mode() == Mode::Assembly);
    reading_->setVisible(mode() == Mode::Bytes);
    editor().setFocus();
    follow(false);
}

// Until the user types bytes of their own, Bytes shows the code of the assembly around the cursor.
void EditorPane::seedBytes() {
    const size_t cursor = editorOf(Mode::Assembly).cursorLine();
    const auto current = assembly_->statementAt(cursor, 0);
    const Isa* isa = current ? current->isa : nullptr;
    QStringList lines;
    qsizetype cursorRow = 0;
    const size_t last = std::min(assembly_->lineCount(), cursor + kCheckedLines);
    for (size_t line = cursor - std::min(cursor, kCheckedLines); line < last; ++line) {
        const auto statement = assembly_->statementAt(line, 0);
        if (isa == nullptr && statement) isa = statement->isa;
        if (line == cursor) cursorRow = lines.size();
        const auto bytes = copyLines(*assembly_, line, line, CopyFormat::Bytes);
        if (statement && statement->isa == isa && bytes) lines.append(qt(*bytes).split('\n'));
    }
    editor().replaceText(lines.join('\n'));
    editor().document()->clearUndoRedoStacks();
    editor().document()->setModified(false);
    editor().moveTo(cursorRow, 0);
}

void EditorPane::follow(bool edited) {
    const Buffer& buffer = editor().buffer();
    QStringList homes;
    for (const Target* target : buffer.homes()) homes.append(qt(target->label));
    const bool named = buffer.chosen() == nullptr && !homes.isEmpty();
    const QString automatic = named ? tr("Auto (%1)").arg(homes.join(", ")) : tr("Auto");
    writtenFor_->setTarget(buffer.chosen());
    if (writtenFor_->itemText(0) != automatic) writtenFor_->setItemText(0, automatic);
    if (mode() == Mode::Assembly) {
        hint_->setHint(signatureHint(*assembly_, editor().cursorLine(), editor().cursorOffset())
                           .value_or(SignatureHint{}));
    } else {
        reading_->present(*hex_);
    }
    if (edited) {
        unported_.clear();
        pause_.start();
    } else {
        listProblems();
    }
    emit changed(edited);
}

void EditorPane::listProblems() {
    pause_.stop();
    loops_->follow();
    const auto top = static_cast<size_t>(editor().verticalScrollBar()->value());
    std::vector<Problem> problems = editor().buffer().problems(
        top - std::min(top, kCheckedLines), top + kCheckedLines, ProblemsPane::kMostProblems);
    if (mode() == Mode::Assembly && !unported_.empty()) {
        std::erase_if(problems, [&](const Problem& problem) {
            return problem.severity == Problem::Severity::Note ||
                   std::ranges::contains(unported_, problem.line, &Problem::line);
        });
        problems.insert(problems.begin(), unported_.begin(), unported_.end());
    }
    problems_->setProblems(std::move(problems));
}

QString EditorPane::portTo(const Target& target) {
    setMode(Mode::Assembly);
    const QString label = tr("Porting to %1…").arg(qt(target.label));
    std::expected<PortedBuffer, std::string> ported;
    const auto port = [&](const std::stop_token& stop) {
        ported = portBuffer(*assembly_, target, stop);
        return [] {};
    };
    if ((assembly_->behind() && !await(this, label, assembly_->catchUp())) || !await(this, label, port))
        return tr("The port was cancelled.");
    if (!ported) return tr("Not ported. %1").arg(qt(ported.error()));
    const size_t line = editor().cursorLine();
    editor().replaceText(qt(ported->text), &target);
    editor().moveTo(line, 0);
    unported_ = std::move(ported->inexact);
    if (unported_.empty()) return tr("Ported to %1. Ctrl+Z undoes this.").arg(qt(target.label));
    return tr("Ported to %1. Problems lists the lines with no exact counterpart: %2. Ctrl+Z undoes this.")
        .arg(qt(target.label))
        .arg(unported_.size());
}

void EditorPane::applyTheme() {
    for (const Mode each : {Mode::Assembly, Mode::Bytes}) editorOf(each).applyTheme();
    bar_->setFixedHeight(theme_.px(46));
    hint_->applyTheme();
    reading_->present(*hex_);
    loops_->applyTheme();
    problems_->applyTheme();
}

}  // namespace isax::gui
