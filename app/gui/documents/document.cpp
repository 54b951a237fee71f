#include "app/gui/documents/document.h"

#include <QFileInfo>
#include <QVBoxLayout>

#include "app/gui/listing/listing_view.h"
#include "app/gui/source_file.h"
#include "app/gui/workbench/editor_pane.h"
#include "app/gui/workbench/source_editor.h"
#include "app/gui/workbench/workbench_page.h"
#include "core/catalog/catalog.h"

namespace isax::gui {
namespace {

SourceEditor& assemblyOf(const WorkbenchPage& page) {
    return page.editors().editorOf(EditorPane::Mode::Assembly);
}

SourceEditor& bytesOf(const WorkbenchPage& page) {
    return page.editors().editorOf(EditorPane::Mode::Bytes);
}

// The raw text keeps no-break spaces, which the plain text would turn into spaces.
QString textOf(const SourceEditor& editor) {
    return editor.document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

void startHistory(const SourceEditor& editor, bool modified) {
    editor.document()->clearUndoRedoStacks();
    editor.document()->setModified(false);
    editor.document()->setModified(modified);
}

}  // namespace

Document::Document(const Theme& theme, const Catalog& catalog, db::DocumentRecord record)
    : theme_(theme), catalog_(catalog), record_(std::move(record)) {
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
    connect(this, &Document::touched, this, [this] { touched_ = true; });
}

std::expected<void, QString> Document::build(const std::vector<const Target*>& targets) {
    if (workbench_ != nullptr || listing_ != nullptr) return {};
    if (record_.path.empty() || record_.modified) {
        buildWorkbench(qt(record_.text), targets);
    } else if (ListingView::opens(path())) {
        listing_ = new ListingView(theme_, catalog_);
        layout()->addWidget(listing_);
        connect(listing_, &ListingView::status, this, &Document::status);
        listing_->showTargets(targets);
        listing_->open(path());
    } else {
        const auto source = readSourceFile(path());
        if (!source && record_.hex.empty()) return std::unexpected(source.error());
        if (source) {
            record_.lineEnd = source->lineEnd.toStdString();
            record_.bom = source->bom;
            record_.fileDigest = fileDigest(path()).toStdString();
        }
        buildWorkbench(source ? source->text : QString(), targets);
    }
    return {};
}

void Document::buildWorkbench(const QString& text, const std::vector<const Target*>& targets) {
    workbench_ = new WorkbenchPage(theme_, catalog_);
    layout()->addWidget(workbench_);
    connect(workbench_, &WorkbenchPage::status, this, &Document::status);
    workbench_->showTargets(targets);
    workbench_->load(text);
    SourceEditor& assembly = assemblyOf(*workbench_);
    startHistory(assembly, record_.modified);
    if (const Target* target = catalog_.findTarget(record_.target)) assembly.chooseTarget(target);
    if (record_.cursor > 0 && record_.cursor < assembly.document()->characterCount()) {
        QTextCursor cursor = assembly.textCursor();
        cursor.setPosition(static_cast<int>(record_.cursor));
        assembly.setTextCursor(cursor);
    }
    if (!record_.hex.empty()) {
        bytesOf(*workbench_).replaceText(qt(record_.hex));
        startHistory(bytesOf(*workbench_), true);
    }
    connect(&workbench_->editors(), &EditorPane::changed, this, &Document::touched);
    connect(assembly.document(), &QTextDocument::modificationChanged, this, &Document::titleChanged);
}

QString Document::path() const {
    return qt(record_.path);
}

QString Document::title() const {
    return record_.path.empty() ? tr("Untitled") : QFileInfo(path()).fileName();
}

bool Document::isModified() const {
    return workbench_ != nullptr ? assemblyOf(*workbench_).document()->isModified() : record_.modified;
}

bool Document::hasTypedBytes() const {
    if (workbench_ == nullptr) return !record_.hex.empty();
    const QTextDocument& bytes = *bytesOf(*workbench_).document();
    return bytes.isModified() && !bytes.isEmpty();
}

bool Document::changedOnDisk() const {
    const QString digest = fileDigest(path());
    return !digest.isEmpty() && digest != qt(record_.fileDigest);
}

void Document::load(const QString& text) {
    workbench_->load(text);
    assemblyOf(*workbench_).document()->setModified(false);
}

std::expected<void, QString> Document::saveAs(const QString& path) {
    const SourceEditor& assembly = assemblyOf(*workbench_);
    return writeSourceFile(path, {textOf(assembly), qt(record_.lineEnd), record_.bom}).transform([&] {
        record_.path = QFileInfo(path).canonicalFilePath().toStdString();
        record_.fileDigest = fileDigest(path).toStdString();
        assembly.document()->setModified(false);
        emit titleChanged();
        emit touched();
    });
}

db::DocumentRecord Document::record() const {
    db::DocumentRecord now = record_;
    if (workbench_ == nullptr) return now;
    const SourceEditor& assembly = assemblyOf(*workbench_);
    now.modified = isModified();
    now.text = now.modified || now.path.empty() ? textOf(assembly).toStdString() : "";
    now.hex = hasTypedBytes() ? textOf(bytesOf(*workbench_)).toStdString() : "";
    now.cursor = assembly.textCursor().position();
    // A target of the user's own is missing until their definitions have loaded.
    if (const Target* chosen = assembly.buffer().chosen()) {
        now.target = chosen->name;
    } else if (catalog_.findTarget(now.target) != nullptr) {
        now.target.clear();
    }
    return now;
}

bool Document::keepIn(db::Workspace& workspace, int position) {
    if (!touched_ && position == record_.position) return true;
    record_ = record();
    record_.position = position;
    touched_ = !workspace.keep(record_);
    return !touched_;
}

void Document::focusView() {
    if (workbench_ != nullptr) workbench_->editors().editor().setFocus();
    if (listing_ != nullptr) listing_->setFocus();
}

void Document::showTargets(const std::vector<const Target*>& targets) {
    if (workbench_ != nullptr) workbench_->showTargets(targets);
    if (listing_ != nullptr) listing_->showTargets(targets);
}

void Document::applyTheme() {
    if (workbench_ != nullptr) workbench_->applyTheme();
    if (listing_ != nullptr) listing_->applyTheme();
}

}  // namespace isax::gui
