#include "app/gui/workbench/workbench_page.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QTextBlock>
#include <QVBoxLayout>

#include "app/gui/widgets/target_choice.h"
#include "app/gui/workbench/card_column.h"
#include "app/gui/workbench/editor_pane.h"
#include "app/gui/workbench/loops_pane.h"
#include "app/gui/workbench/source_editor.h"
#include "app/gui/workbench/summary_bar.h"
#include "core/analysis/commute.h"
#include "core/catalog/catalog.h"

namespace isax::gui {
namespace {

struct CopyAction {
    const char* title;
    const char* shortcut;
    CopyFormat format;
};

constexpr std::array kCopyActions{CopyAction{"Copy as &Assembly", "Ctrl+Shift+A", CopyFormat::Assembly},
                                  CopyAction{"Copy as &Bytes", "Ctrl+Shift+B", CopyFormat::Bytes},
                                  CopyAction{"Copy as &Dwords", "Ctrl+Shift+D", CopyFormat::Dwords},
                                  CopyAction{"Copy as &LLVM Test", "Ctrl+Shift+L", CopyFormat::LlvmTest}};

}  // namespace

WorkbenchPage::WorkbenchPage(const Theme& theme, const Catalog& catalog, QWidget* parent)
    : QSplitter(parent),
      editors_(new EditorPane(theme, catalog)),
      summary_(new SummaryBar(theme, catalog)),
      cards_(new CardColumn(theme)) {
    auto* right = new QWidget;
    auto* layout = new QVBoxLayout(right);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(summary_);
    layout->addWidget(cards_);
    right->setMinimumWidth(560);
    addWidget(editors_);
    addWidget(right);
    setHandleWidth(1);
    setChildrenCollapsible(false);
    setSizes({4200, 5800});

    connect(editors_, &EditorPane::changed, this, &WorkbenchPage::refresh);
    connect(editors_, &EditorPane::pointed, this, &WorkbenchPage::point);
    for (SourceEditor* editor : editors_->findChildren<SourceEditor*>()) {
        editor->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(editor, &QWidget::customContextMenuRequested, this, &WorkbenchPage::showEditorMenu);
    }
    connect(summary_, &SummaryBar::fixAccepted, this, &WorkbenchPage::applyFix);
    connect(cards_, &CardColumn::pointed, this, &WorkbenchPage::point);
    connect(cards_, &CardColumn::suggestionAccepted, editors_, &EditorPane::accept);
    connect(cards_, &CardColumn::copyMenuRequested, this, &WorkbenchPage::showCopyMenu);
    connect(cards_, &CardColumn::bitsChosen, this, [this](const Trace& shown, const Bits& bits) {
        edit(editors_->editor().buffer().rewrite(inspection_, shown, bits));
    });
    connect(cards_, &CardColumn::alternativeChosen, this,
            [this](const Trace& shown, const Trace& alternative) {
                edit(editors_->editor().buffer().replace(inspection_, shown, alternative));
            });
}

DetailsPane& WorkbenchPage::details() const {
    return cards_->details();
}

void WorkbenchPage::showTargets(const std::vector<const Target*>& targets) {
    typing_ = false;
    cards_->showTargets(targets);
    editors_->showTargets(targets);
}

void WorkbenchPage::load(const QString& text) {
    typing_ = false;
    editors_->setMode(EditorPane::Mode::Assembly);
    editors_->editor().chooseTarget(nullptr);
    editors_->editor().replaceText(text);
    editors_->editor().setFocus();
}

void WorkbenchPage::refresh(bool edited) {
    SourceEditor& editor = editors_->editor();
    typing_ = edited || (typing_ && editor.cursorLine() == inspection_.line);
    inspection_ = editor.buffer().inspect(editor.cursorLine(), editor.cursorOffset());
    if (inspection_.views.empty() && editor.buffer().homes().empty() && !typing_) {
        // With no code at all, there is no last instruction for the cards to keep.
        for (const Target* target : editor.buffer().shown()) inspection_.views.push_back({target});
    }
    editor.setInspection(inspection_);
    summary_->present(inspection_, typing_, tr("Type one, or choose something from the Examples menu."));
    cards_->present(inspection_, typing_);
    if (outcome_.isEmpty()) return showHelp();
    emit status(std::exchange(outcome_, {}));
}

void WorkbenchPage::showHelp() {
    QString help = tr("Click a bit to flip it, or a field's name to choose its value.");
    if (editors_->mode() == EditorPane::Mode::Assembly)
        help += tr(" Underlined bits differ from the line as written.");
    emit status(help);
}

void WorkbenchPage::point(const Pointed& part) {
    cards_->light(part.key);
    editors_->editor().light(part.key);
    if (part.explanation.isEmpty()) return showHelp();
    emit status(part.explanation.simplified());
}

void WorkbenchPage::edit(const std::expected<Rewrite, std::string>& rewrite) {
    if (!rewrite) {
        emit status(tr("Not changed. %1").arg(qt(rewrite.error())));
        return;
    }
    outcome_ = tr("Now %1. Ctrl+Z undoes this.").arg(qt(rewrite->result));
    editors_->editor().apply(rewrite->edits);
}

void WorkbenchPage::applyFix() {
    if (inspection_.problem && inspection_.problem->fix) return editors_->accept(*inspection_.problem->fix);
    emit status(tr("There is no fix for this line."));
}

void WorkbenchPage::commuteCurrent() {
    if (!inspection_.written || inspection_.written->trace.status == Status::Invalid) {
        return edit(std::unexpected("There is no instruction to commute."));
    }
    const Trace& written = inspection_.written->trace;
    edit(commute(*written.isa, written.instruction, written.context).and_then([&](const Assembled& swapped) {
        return editors_->editor().buffer().replace(inspection_, written,
                                                   trace(*written.isa, swapped, written.context));
    }));
}

void WorkbenchPage::copy(const std::expected<std::string, std::string>& text) {
    if (text) QGuiApplication::clipboard()->setText(qt(*text));
    emit status(text ? tr("Copied %1").arg(qt(*text).left(300).simplified())
                     : tr("Nothing copied: %1").arg(qt(text.error())));
}

void WorkbenchPage::copySelection(CopyFormat format) {
    const SourceEditor& editor = editors_->editor();
    const QTextCursor cursor = editor.textCursor();
    if (!cursor.hasSelection() && inspection_.written)
        return copy(copyText(inspection_.written->trace, format));
    const int end = cursor.selectionEnd() - (cursor.hasSelection() ? 1 : 0);
    copy(copyLines(editor.buffer(), editor.document()->findBlock(cursor.selectionStart()).blockNumber(),
                   editor.document()->findBlock(end).blockNumber(), format));
}

void WorkbenchPage::showCopyMenu(const Trace& shown, QPoint position) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const CopyAction& action : kCopyActions) {
        menu->addAction(tr(action.title), this,
                        [this, text = copyText(shown, action.format)] { copy(text); });
    }
    menu->popup(position);
}

void WorkbenchPage::addEditActions(QMenu& menu) {
    const auto add = [&](const QString& title, const QKeySequence& keys, void (QPlainTextEdit::*slot)()) {
        menu.addAction(title, keys, this, [this, slot] { (editors_->editor().*slot)(); });
    };
    add(tr("&Undo"), QKeySequence::Undo, &QPlainTextEdit::undo);
    add(tr("&Redo"), QKeySequence::Redo, &QPlainTextEdit::redo);
    menu.addSeparator();
    add(tr("Cu&t"), QKeySequence::Cut, &QPlainTextEdit::cut);
    add(tr("&Copy"), QKeySequence::Copy, &QPlainTextEdit::copy);
    add(tr("&Paste"), QKeySequence::Paste, &QPlainTextEdit::paste);
    add(tr("Select &All"), QKeySequence::SelectAll, &QPlainTextEdit::selectAll);
    menu.addSeparator();
    menu.addAction(tr("C&omplete"), QKeySequence(Qt::CTRL | Qt::Key_Space), editors_,
                   &EditorPane::offerCompletions);
}

void WorkbenchPage::addViewActions(QMenu& menu) {
    menu.addAction(tr("&Assembly"), QKeySequence(Qt::CTRL | Qt::Key_1), this,
                   [this] { editors_->setMode(EditorPane::Mode::Assembly); });
    menu.addAction(tr("&Bytes"), QKeySequence(Qt::CTRL | Qt::Key_2), this,
                   [this] { editors_->setMode(EditorPane::Mode::Bytes); });
    menu.addAction(tr("&Switch Between Text and Bits"), QKeySequence(Qt::Key_F6), this, [this] {
        if (editors_->editor().hasFocus()) return cards_->focusFirstStrip();
        editors_->editor().setFocus();
    });
}

void WorkbenchPage::addInstructionActions(QMenu& menu) {
    menu.addAction(tr("Apply &Fix"), QKeySequence(Qt::ALT | Qt::Key_Return), this, &WorkbenchPage::applyFix);
    menu.addAction(tr("&Commute"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_X), this,
                   &WorkbenchPage::commuteCurrent);
    menu.addAction(tr("Re&write Loop"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_R), this, [this] {
        if (editors_->mode() == EditorPane::Mode::Assembly) editors_->loops().rewrite();
    });
    addTargetActions(*menu.addMenu(tr("&Port Program To")), editors_->editor().buffer().catalog().targets(),
                     [this](const Target& target) {
                         outcome_ = editors_->portTo(target);
                         editors_->editor().announce();
                     });
    menu.addSeparator();
    addCopyActions(menu);
}

void WorkbenchPage::addCopyActions(QMenu& menu) {
    for (const CopyAction& action : kCopyActions) {
        menu.addAction(tr(action.title), QKeySequence(action.shortcut), this,
                       [this, action] { copySelection(action.format); });
    }
    menu.addAction(tr("Copy as LLVM Test for Every &Generation Shown"),
                   QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_G), this,
                   [this] { copy(copyTestCase(inspection_)); });
}

void WorkbenchPage::showEditorMenu(QPoint position) {
    SourceEditor& editor = editors_->editor();
    if (!editor.textCursor().hasSelection()) editor.setTextCursor(editor.cursorForPosition(position));
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addEditActions(*menu);
    menu->addSeparator();
    addInstructionActions(*menu);
    menu->popup(editor.viewport()->mapToGlobal(position));
}

void WorkbenchPage::applyTheme() {
    editors_->applyTheme();
    summary_->applyTheme();
    cards_->applyTheme();
}

}  // namespace isax::gui
