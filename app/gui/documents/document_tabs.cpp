#include "app/gui/documents/document_tabs.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QMessageBox>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

#include "app/gui/examples.h"
#include "app/gui/widgets/strings.h"
#include "app/gui/workbench/details_pane.h"

namespace isax::gui {
namespace {

constexpr int kPauseMilliseconds = 400;
constexpr int kDeadlineMilliseconds = 3000;
constexpr const char* kCurrentKey = "current_document";

QToolButton* makeButton(const QString& sign, const QString& purpose) {
    auto* button = new QToolButton;
    button->setObjectName("tabButton");
    button->setText(sign);
    button->setToolTip(purpose);
    button->setAccessibleName(purpose);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

bool isDispensable(const Document& document) {
    return document.path().isEmpty() && !document.isModified() && !document.hasTypedBytes();
}

}  // namespace

DocumentTabs::DocumentTabs(const Theme& theme, const Catalog& catalog, db::Workspace& workspace)
    : theme_(theme),
      catalog_(catalog),
      workspace_(workspace),
      tabs_(new QTabBar),
      stack_(new QStackedWidget) {
    tabs_->setObjectName("documents");
    tabs_->setAccessibleName(tr("Documents"));
    tabs_->setExpanding(false);
    tabs_->setMovable(true);
    tabs_->setFocusPolicy(Qt::NoFocus);
    QToolButton* plus = makeButton(QStringLiteral("+"), tr("New document"));

    auto* strip = new QFrame;
    strip->setObjectName("documentStrip");
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(0, 0, 6, 0);
    row->setSpacing(4);
    row->addWidget(tabs_);
    row->addWidget(plus);
    row->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(strip);
    column->addWidget(stack_, 1);

    pause_.setInterval(kPauseMilliseconds);
    deadline_.setInterval(kDeadlineMilliseconds);
    for (const QTimer* timer : {&pause_, &deadline_})
        connect(timer, &QTimer::timeout, this, &DocumentTabs::keep);
    connect(plus, &QToolButton::clicked, this, &DocumentTabs::addUntitled);
    connect(tabs_, &QTabBar::currentChanged, this, &DocumentTabs::enter);
    connect(tabs_, &QTabBar::tabMoved, this, &DocumentTabs::keepSoon);
}

void DocumentTabs::restore(std::vector<db::DocumentRecord> records) {
    if (records.empty()) records.push_back({.text = examples().front().text.toStdString()});
    const std::string last = workspace_.preference(kCurrentKey);
    for (db::DocumentRecord& record : records) {
        const bool wasCurrent = std::to_string(record.id) == last;
        const int index = add(new Document(theme_, catalog_, std::move(record)));
        const QSignalBlocker quiet(tabs_);
        if (wasCurrent) tabs_->setCurrentIndex(index);
    }
    enter(tabs_->currentIndex());
}

std::vector<db::DocumentRecord> DocumentTabs::records() const {
    std::vector<db::DocumentRecord> all;
    for (const Document* document : documents()) all.push_back(document->record());
    return all;
}

std::vector<Document*> DocumentTabs::documents() const {
    std::vector<Document*> all(tabs_->count());
    for (int index = 0; index < tabs_->count(); ++index) all[index] = &at(index);
    return all;
}

Document& DocumentTabs::at(int index) const {
    return *tabs_->tabData(index).value<Document*>();
}

Document& DocumentTabs::current() const {
    return at(tabs_->currentIndex());
}

int DocumentTabs::indexOf(const Document& document) const {
    const std::vector<Document*> all = documents();
    return static_cast<int>(std::ranges::find(all, &document) - all.begin());
}

Document* DocumentTabs::withPath(const QString& path) const {
    const std::vector<Document*> all = documents();
    const auto found = std::ranges::find(all, path, &Document::path);
    return found == all.end() ? nullptr : *found;
}

int DocumentTabs::add(Document* document) {
    const QSignalBlocker quiet(tabs_);
    stack_->addWidget(document);
    const int index = tabs_->addTab({});
    tabs_->setTabData(index, QVariant::fromValue(document));
    QToolButton* cross = makeButton(QStringLiteral("×"), tr("Close"));
    tabs_->setTabButton(index, QTabBar::RightSide, cross);
    connect(cross, &QToolButton::clicked, document, [this, document] {
        const int clicked = indexOf(*document);
        if (!document->isModified() && !document->hasTypedBytes()) return remove(clicked);
        tabs_->setCurrentIndex(clicked);
        closeCurrent();
    });
    connect(document, &Document::status, this, [this, document](const QString& text) {
        if (stack_->currentWidget() == document) emit status(text);
    });
    connect(document, &Document::touched, this, &DocumentTabs::keepSoon);
    connect(document, &Document::titleChanged, this, [this, document] {
        retitle(*document);
        emit titleChanged();
    });
    retitle(*document);
    return index;
}

void DocumentTabs::retitle(const Document& document) {
    const int index = indexOf(document);
    tabs_->setTabText(index, document.title().replace('&', "&&") + (document.isModified() ? " •" : ""));
    tabs_->setTabToolTip(index, asRichText(document.path()));
}

std::expected<void, QString> DocumentTabs::build(Document& document) {
    if (document.workbench() != nullptr) return {};
    return document.build(targets_)
        .transform([&] {
            if (document.workbench() != nullptr) emit workbenchBuilt(document.workbench());
            if (auto* details = document.findChild<DetailsPane*>()) emit detailsBuilt(details);
        })
        .transform_error(
            [&](const QString& cause) { return tr("Cannot open %1: %2").arg(document.path(), cause); });
}

void DocumentTabs::enter(int index) {
    Document& document = at(index);
    if (const auto built = build(document); !built) {
        emit notice(built.error());
        return remove(index);
    }
    stack_->setCurrentWidget(&document);
    emit status({});
    emit currentChanged();
    emit titleChanged();
    if (isVisible()) document.focusView();
    keepSoon();
}

void DocumentTabs::remove(int index) {
    Document& document = at(index);
    if (tabs_->count() == 1) add(new Document(theme_, catalog_, {}));
    workspace_.forget(document.record());
    document.disconnect(this);
    document.deleteLater();
    {
        const QSignalBlocker quiet(tabs_);
        tabs_->removeTab(index);
    }
    stack_->removeWidget(&document);
    enter(tabs_->currentIndex());
}

void DocumentTabs::addUntitled() {
    tabs_->setCurrentIndex(add(new Document(theme_, catalog_, {})));
}

void DocumentTabs::showExample(const QString& text) {
    if (!isDispensable(current())) addUntitled();
    current().load(text);
}

void DocumentTabs::open(const QString& path) {
    const QFileInfo file(path);
    const QString real = file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
    if (const Document* already = withPath(real)) return tabs_->setCurrentIndex(indexOf(*already));
    if (file.exists() && !file.isFile())
        return warn(tr("Cannot open %1: it is not a regular file").arg(path));
    auto document =
        std::make_unique<Document>(theme_, catalog_, db::DocumentRecord{.path = real.toStdString()});
    if (const auto built = build(*document); !built) return warn(built.error());

    const bool replaces = tabs_->count() == 1 && isDispensable(current());
    tabs_->setCurrentIndex(add(document.release()));
    if (replaces) remove(0);
    workspace_.addRecentFile(real.toStdString());
}

void DocumentTabs::askAndOpen() {
    const QString filter =
        tr("All files (*);;Assembly (*.s *.S *.asm *.txt);;Binaries (*.o *.a *.elf *.so *.co *.hsaco *.bin)");
    for (const QString& path : QFileDialog::getOpenFileNames(this, tr("Open"), current().path(), filter))
        open(path);
}

bool DocumentTabs::save(bool askForPath) {
    Document& document = current();
    if (document.workbench() == nullptr) return false;
    QString path = document.path();
    if (askForPath || path.isEmpty()) {
        path = QFileDialog::getSaveFileName(this, tr("Save"), path,
                                            tr("Assembly (*.s *.S *.asm *.txt);;All files (*)"));
        if (path.isEmpty()) return false;
    } else if (document.changedOnDisk()) {
        const QString question =
            tr("%1 has been changed by another program. Overwrite those changes?").arg(path);
        const auto answer =
            QMessageBox::question(this, tr("Save"), asRichText(question),
                                  QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel);
        if (answer != QMessageBox::Yes) return false;
    }
    if (const auto written = document.saveAs(path); !written) {
        warn(tr("Cannot save %1: %2").arg(path, written.error()));
        return false;
    }
    workspace_.addRecentFile(document.path().toStdString());
    keep();
    emit status(tr("Saved the assembly in %1").arg(path));
    return true;
}

bool DocumentTabs::mayDiscard() {
    const auto ask = [this](const QString& question, QMessageBox::StandardButtons more) {
        return QMessageBox::question(this, tr("Close"), asRichText(question.arg(current().title())),
                                     more | QMessageBox::Discard | QMessageBox::Cancel);
    };
    if (current().hasTypedBytes() &&
        ask(tr("Discard what was typed in Bytes mode of %1?"), {}) != QMessageBox::Discard)
        return false;
    if (!current().isModified()) return true;
    const auto answer = ask(tr("Save the changes to %1?"), QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(false));
}

void DocumentTabs::closeCurrent() {
    if (mayDiscard()) remove(tabs_->currentIndex());
}

bool DocumentTabs::offerToSaveAll() {
    return std::ranges::all_of(documents(), [this](const Document* document) {
        if (!document->isModified() && !document->hasTypedBytes()) return true;
        tabs_->setCurrentIndex(indexOf(*document));
        return mayDiscard();
    });
}

void DocumentTabs::step(int tabs) {
    tabs_->setCurrentIndex((tabs_->currentIndex() + tabs + tabs_->count()) % tabs_->count());
}

void DocumentTabs::keepSoon() {
    pause_.start();
    if (!deadline_.isActive()) deadline_.start();
}

bool DocumentTabs::keep() {
    pause_.stop();
    deadline_.stop();
    bool kept = true;
    for (int index = 0; index < tabs_->count(); ++index) kept &= at(index).keepIn(workspace_, index);
    workspace_.setPreference(kCurrentKey, std::to_string(current().id()));
    return kept;
}

void DocumentTabs::warn(const QString& text) {
    QMessageBox::warning(this, tr("ISA Explorer"), asRichText(text));
}

void DocumentTabs::showTargets(const std::vector<const Target*>& targets) {
    targets_ = targets;
    for (Document* document : documents()) document->showTargets(targets);
}

void DocumentTabs::applyTheme() {
    for (Document* document : documents()) document->applyTheme();
}

}  // namespace isax::gui
