#include "app/gui/listing/listing_view.h"

#include <QFile>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QShortcut>
#include <QSplitter>
#include <QVBoxLayout>

#include "app/gui/listing/listing_loops_table.h"
#include "app/gui/listing/listing_rows.h"
#include "app/gui/listing/symbol_list.h"
#include "app/gui/widgets/page_bar.h"
#include "app/gui/widgets/ranking_label.h"
#include "app/gui/widgets/target_choice.h"
#include "app/gui/workbench/card_column.h"
#include "app/gui/workbench/summary_bar.h"
#include "core/editing/decoded_view.h"
#include "core/input/file.h"

namespace isax::gui {
namespace {

constexpr int kTickMilliseconds = 100;
constexpr int kSniffedBytes = 4096;
constexpr int kProgressSteps = 1000;

QWidget* stacked(QWidget* upper, QWidget* lower) {
    auto* both = new QWidget;
    auto* layout = new QVBoxLayout(both);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(upper);
    layout->addWidget(lower, 1);
    return both;
}

QString titleOf(const CodeEntry& entry) {
    // A bundle's names are long, and differ only at their ends.
    const QString name = qt(entry.name);
    const qsizetype chip = entry.chip.empty() ? -1 : name.lastIndexOf('-' + qt(entry.chip));
    QStringList parts{chip < 0 ? name : name.section(": ", 0, -2),
                      chip < 0 ? qt(entry.chip) : name.mid(chip + 1),
                      QLocale().formattedDataSize(static_cast<qint64>(entry.size), 1)};
    parts.removeAll(QString());
    return parts.join(QStringLiteral("  ·  "));
}

}  // namespace

ListingView::ListingView(const Theme& theme, const Catalog& catalog, QWidget* parent)
    : QWidget(parent),
      theme_(theme),
      catalog_(catalog),
      symbols_(new SymbolList),
      ranking_(new RankingLabel(theme)),
      rows_(new ListingRows(theme)),
      loops_(new ListingLoopsTable(theme)),
      summary_(new SummaryBar(theme, catalog)),
      cards_(new CardColumn(theme)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(makeBar());
    layout->addWidget(makeBody(), 1);
    setFocusProxy(rows_);

    connect(rows_, &ListingRows::currentChanged, this, &ListingView::inspect);
    connect(rows_, &ListingRows::followRequested, this, &ListingView::follow);
    connect(rows_, &ListingRows::backRequested, this, &ListingView::goBack);
    connect(loops_, &ListingLoopsTable::chosen, this, [this](size_t row) { rows_->jumpTo(row); });
    connect(symbols_, &SymbolList::chosen, this, &ListingView::goTo);
    connect(ranking_, &RankingLabel::chosen, this, &ListingView::showCode);
    connect(cards_, &CardColumn::pointed, this, [this](const Pointed& part) {
        cards_->light(part.key);
        emit status(part.explanation.section('\n', 0, 0));
    });
    const auto refuseEdit = [this] {
        emit status(tr("A binary is read-only. Copy the line to edit it in a new document."));
    };
    connect(cards_, &CardColumn::bitsChosen, this, refuseEdit);
    connect(cards_, &CardColumn::alternativeChosen, this, refuseEdit);
    connect(&ticker_, &QTimer::timeout, this, &ListingView::showProgress);
    for (const Background* each : {&worker_, &counter_})
        connect(each, &Background::finished, this, &ListingView::showProgress);

    const auto bind = [this](QKeySequence::StandardKey keys, const std::function<void()>& action) {
        new QShortcut(keys, this, this, action, Qt::WidgetWithChildrenShortcut);
    };
    bind(QKeySequence::Find, [this] {
        search_->setFocus();
        search_->selectAll();
    });
    bind(QKeySequence::FindNext, [this] { find(false); });
    bind(QKeySequence::FindPrevious, [this] { find(true); });
    showMessage({});
    showProgress();
}

PageBar* ListingView::makeBar() {
    auto* bar = new PageBar(this);
    back_ = bar->addButton(tr("Back"), [this] { goBack(); });
    entries_ = bar->addChoice(tr("Code object"));
    entries_->setObjectName("codeObjects");
    entries_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    entries_->setMinimumContentsLength(34);
    targets_ = new TargetChoice(catalog_.targets());
    bar->addChoice(tr("Decode as"), targets_);
    checkLoops_ = bar->addButton(tr("Check Loops"), [this] { listLoops(); });
    checkLoops_->setObjectName("checkLoops");
    progress_ = new QProgressBar;
    progress_->setTextVisible(false);
    progress_->setFixedSize(110, 6);
    bar->addStretch();
    bar->add(progress_);
    stop_ = bar->addButton({}, [this] { stopOrResume(); });
    search_ = new QLineEdit;
    search_->setObjectName("find");
    search_->setPlaceholderText(tr("Find text, or go to @address"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setFixedWidth(240);
    bar->add(search_);
    connect(entries_, &QComboBox::activated, this, &ListingView::loadEntry);
    connect(targets_, &TargetChoice::chosen, this, &ListingView::showCode);
    connect(search_, &QLineEdit::returnPressed, this,
            [this] { find(QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)); });
    return bar;
}

QWidget* ListingView::makeBody() {
    ranking_->setContentsMargins(12, 8, 12, 8);
    auto* body = new QSplitter;
    body->addWidget(symbols_);
    body->addWidget(stacked(ranking_, rows_));
    body->widget(1)->layout()->addWidget(loops_);
    body->addWidget(stacked(summary_, cards_));
    body->widget(2)->setMinimumWidth(520);
    body->setHandleWidth(1);
    body->setChildrenCollapsible(false);
    body->setSizes({1300, 4000, 4700});
    return body;
}

DetailsPane& ListingView::details() const {
    return cards_->details();
}

bool ListingView::opens(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) return false;
    const QByteArray start = file.read(kSniffedBytes);
    return !start.isEmpty() &&
           !BinaryFile::isText(asBytes({start.constData(), static_cast<size_t>(start.size())}));
}

void ListingView::open(const QString& path) {
    file_.reset();
    entries_->clear();
    showMessage(tr("Opening…"));
    start(Work::Loading, [this, path](const std::stop_token&) {
        return [this, path, file = BinaryFile::open(catalog_, QFileInfo(path).filesystemFilePath())] {
            if (file) return listEntries(*file);
            showMessage(tr("%1 cannot be opened: %2").arg(QFileInfo(path).fileName(), qt(file.error())));
        };
    });
}

void ListingView::listEntries(BinaryFile file) {
    file_ = std::move(file);
    const std::span<const CodeEntry> entries = file_->entries();
    for (const CodeEntry& entry : entries) entries_->addItem(titleOf(entry));
    const auto known =
        std::ranges::find_if(entries, [](const CodeEntry& entry) { return entry.target != nullptr; });
    loadEntry(known == entries.end() ? 0 : known - entries.begin());
}

void ListingView::loadEntry(size_t entry) {
    entries_->setCurrentIndex(static_cast<int>(entry));
    showMessage(tr("Opening…"));
    start(Work::Loading, [this, entry, file = *file_](const std::stop_token&) {
        auto object = file.load(entry);
        const Target* target = file.entries()[entry].target;
        std::vector<TargetFit> fits;
        if (object && target == nullptr && !(*object)->sections.empty()) {
            fits = rankTargets(catalog_, (*object)->sections.front().bytes);
            target = catalog_.findTarget(fits.front().target->name);
        }
        return [this, object, fits, target] {
            if (!object || target == nullptr)
                return showMessage(object ? tr("There is no code here.") : capitalized(qt(object.error())));
            object_ = *object;
            fits_ = fits;
            symbols_->setObject(object_);
            showCode(target);
        };
    });
}

void ListingView::showMessage(const QString& message) {
    counter_.cancel();
    counting_ = false;
    object_.reset();
    listing_.reset();
    history_.clear();
    home_ = nullptr;
    symbols_->setObject(nullptr);
    ranking_->hide();
    checkLoops_->hide();
    loops_->hide();
    arrangeCards();
    rows_->setListing(nullptr, message);
}

void ListingView::showCode(const Target* target) {
    if (!object_) return;
    if (std::exchange(work_, Work::None) == Work::Seeking) worker_.cancel();
    home_ = catalog_.findTarget(target->name);
    listing_ = std::make_shared<Listing>(catalog_.isa(*home_), object_);
    checkLoops_->setVisible(hasTailPredication(listing_->isa()));
    history_.clear();
    targets_->setTarget(home_);
    ranking_->present(fits_, target);
    ranking_->setVisible(!fits_.empty());
    loops_->hide();
    arrangeCards();
    rows_->setListing(listing_);
    counted_ = 0;
    countRows();
    emit status(tr("Enter follows a branch and Backspace returns. Ctrl+F finds text."));
}

void ListingView::countRows() {
    counting_ = true;
    counter_.start([this, listing = listing_](const std::stop_token& stop) {
        listing->buildIndex(stop, [this](double share) { counted_ = share; });
        return [this] { counting_ = false; };
    });
    ticker_.start(kTickMilliseconds);
}

void ListingView::showTargets(const std::vector<const Target*>& targets) {
    shown_ = targets;
    arrangeCards();
    inspect();
}

void ListingView::arrangeCards() {
    std::vector<const Target*> wanted;
    if (home_ != nullptr) wanted.push_back(home_);
    for (const Target* target : shown_) {
        if (home_ != nullptr && target != home_ &&
            target->dialect.architecture == home_->dialect.architecture)
            wanted.push_back(target);
    }
    if (std::exchange(carded_, wanted) != wanted) cards_->showTargets(carded_);
}

void ListingView::inspect() {
    const std::optional<ListingRow> row = rows_->current();
    Inspection inspection;
    if (row && row->kind == ListingRow::Kind::Instruction) {
        const CodeSection& section = object_->sections[row->section];
        inspection =
            inspectBytes(catalog_, *home_, carded_,
                         section.bytes.subspan(row->context.address - section.address), row->context);
    }
    summary_->present(inspection, false, tr("Select an instruction to see its bits."));
    cards_->present(inspection, false);
    back_->setEnabled(!history_.empty());
    targets_->setEnabled(listing_ != nullptr);
    search_->setEnabled(listing_ != nullptr);
}

void ListingView::listLoops() {
    start(Work::Seeking, [this, listing = listing_](const std::stop_token& stop) {
        auto found = std::make_shared<ListingLoops>(checkLoops(*listing, stop));
        return [this, found] { loops_->present(*found); };
    });
}

void ListingView::seek(std::function<std::optional<size_t>(const Listing&, const std::stop_token&)> look,
                       const QString& failure) {
    if (!listing_) return;
    start(Work::Seeking,
          [this, look = std::move(look), failure, listing = listing_](const std::stop_token& stop) {
              return [this, failure, row = look(*listing, stop)] {
                  if (!row) return emit status(failure);
                  if (*row != rows_->currentRow()) history_.push_back(rows_->currentRow());
                  rows_->jumpTo(*row);
                  emit status({});
              };
          });
}

void ListingView::goTo(CodePlace place) {
    seek([place](const Listing& listing, const std::stop_token&) { return listing.rowAt(place); },
         tr("Address %1 is outside the code.").arg(place.address, 0, 16));
}

void ListingView::follow() {
    const std::optional<ListingRow> row = rows_->current();
    if (row && row->branchTarget) return goTo(*row->branchTarget);
    emit status(tr("This row has no branch target."));
}

void ListingView::goBack() {
    if (history_.empty()) return;
    const size_t row = history_.back();
    history_.pop_back();
    rows_->jumpTo(row);
}

void ListingView::find(bool backward) {
    const QString text = search_->text().trimmed();
    if (text.isEmpty() || !listing_) return;
    bool isAddress = false;
    const uint64_t address = text.startsWith('@') ? text.mid(1).toULongLong(&isAddress, 16) : 0;
    if (isAddress) {
        const uint32_t section = rows_->current().value_or(ListingRow{}).section;
        return goTo(listing_->placeOf(address, section).value_or(CodePlace{section, address}));
    }
    const size_t current = rows_->currentRow();
    const size_t before = (current > 0 ? current : std::max<size_t>(listing_->rowCount(), 1)) - 1;
    seek(
        [this, needle = text.toStdString(), from = backward ? before : current + 1, backward](
            const Listing& listing, const std::stop_token& stop) {
            return listing.find(needle, from, backward, stop, [this](double share) { sought_ = share; });
        },
        tr("%1 is not in this code object.").arg(text));
}

void ListingView::start(Work work, Job job) {
    work_ = work;
    sought_ = 0;
    worker_.start([this, job = std::move(job)](const std::stop_token& stop) {
        return [this, finish = job(stop)] {
            work_ = Work::None;
            finish();
        };
    });
    ticker_.start(kTickMilliseconds);
}

void ListingView::stopOrResume() {
    if (work_ != Work::None) {
        worker_.cancel();
        if (std::exchange(work_, Work::None) == Work::Loading) showMessage(tr("Opening was cancelled."));
    } else if (std::exchange(counting_, false)) {
        counter_.cancel();
    } else if (listing_) {
        countRows();
    }
    showProgress();
}

void ListingView::showProgress() {
    if (!busy()) ticker_.stop();
    rows_->updateRange();
    progress_->setVisible(busy());
    progress_->setRange(0, work_ == Work::Loading ? 0 : kProgressSteps);
    progress_->setValue(qRound((work_ == Work::Seeking ? sought_ : counted_) * kProgressSteps));
    checkLoops_->setEnabled(listing_ && listing_->complete());
    stop_->setText(busy() ? tr("Cancel") : tr("List the Rest"));
    stop_->setVisible(busy() || (listing_ && !listing_->complete()));
}

void ListingView::applyTheme() {
    summary_->applyTheme();
    cards_->applyTheme();
    loops_->applyTheme();
    ranking_->present(fits_, home_);
    rows_->updateRange();
}

}  // namespace isax::gui
