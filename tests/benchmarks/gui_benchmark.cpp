// Times the real window: process start to its first frame, and a keystroke to the end of its repaint.
// Searching the reference and opening its pages are timed to the end of their repaints too.
// So are opening and scrolling a binary: the one that is named as an argument, or a million instructions.
// It uses the display if there is one. Exits with 1 if a keystroke did not repaint.

#include <qtest_widgets.h>
#include <qtestkeyboard.h>
#include <sys/resource.h>

#include <QApplication>
#include <QClipboard>
#include <QElapsedTimer>
#include <QFile>
#include <QLineEdit>
#include <QProcess>
#include <QScrollBar>
#include <QTabBar>
#include <QTemporaryDir>
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <numeric>

#include "app/gui/listing/listing_rows.h"
#include "app/gui/listing/listing_view.h"
#include "app/gui/main_window.h"
#include "app/gui/reference/index_pane.h"
#include "app/gui/widgets/target_bar.h"
#include "app/gui/workbench/card_column.h"
#include "app/gui/workbench/details_pane.h"
#include "app/gui/workbench/source_editor.h"
#include "app/gui/workbench/target_card.h"
#include "core/reference/reference.h"

namespace {

constexpr const char* kFirstFrame = "--first-frame";
constexpr std::array<std::string_view, 6> kTypedLines{
    "v_add_u32 v0, vcc, v12, v23",
    "s_load_dwordx2 s[0:1], s[4:5], 0x10",
    "v_mad_f32 v4, -v0, |v1|, 0.5 clamp",
    "v_mov_b32_dpp v5, v4 row_shr:1 bank_mask:0x3",
    "buffer_load_dword v1, v0, s[8:11], 0 offen offset:1024",
    "vmax.s32 q3, q0, q1"};

/// Each line starts with Ctrl+K.
constexpr std::string_view kSearches =
    "\nv_add_u32\ncount bits\nreciprocal square root\nv_mvo_b32\nbuffer_load_dword\nvmladav\nconstant bus"
    "\nsaturating add\ns_waitcnt\ntail predication";

class PaintCounter final : public QObject {
public:
    int paints = 0;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint) ++paints;
        return false;
    }
};

/// Runs the events that an input set off, until a round paints nothing.
void drain(PaintCounter& counter) {
    QApplication::processEvents();
    for (int before = -1; before != counter.paints;) {
        before = counter.paints;
        QApplication::processEvents();
    }
}

void report(const char* job, std::vector<double> times) {
    std::ranges::sort(times);
    std::printf("%-44s median %7.2f ms   99th percentile %7.2f ms   (%zu runs)\n", job,
                times[times.size() / 2], times[times.size() * 99 / 100], times.size());
}

double milliseconds(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

bool timeStarts() {
    std::vector<double> times;
    for (int run = 0; run < 9; ++run) {
        QElapsedTimer timer;
        timer.start();
        QProcess child;
        child.start(QApplication::applicationFilePath(), {kFirstFrame});
        if (!child.waitForReadyRead()) return false;
        times.push_back(milliseconds(timer));
        child.waitForFinished();
    }
    report("Process start to first usable frame", times);
    return true;
}

/// Times each step of a job, from its input to the end of its repaint.
template <typename Steps, typename Act>
bool timeSteps(const char* job, PaintCounter& counter, const Steps& steps, const Act& act) {
    std::vector<double> times;
    std::vector<double> processorTimes;
    for (const auto& step : steps) {
        const int before = counter.paints;
        const std::clock_t start = std::clock();
        QElapsedTimer timer;
        timer.start();
        act(step);
        drain(counter);
        times.push_back(milliseconds(timer));
        processorTimes.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        if (counter.paints == before) return false;
    }
    report(job, times);
    report("  processor time alone", processorTimes);
    return true;
}

bool timeKeystrokes(const char* job, QWindow* window, PaintCounter& counter) {
    std::string keys;
    for (int round = 0; round < 5; ++round) {
        for (const std::string_view line : kTypedLines) keys += std::string(line) + '\r';
    }
    return timeSteps(job, counter, keys, [&](char key) { QTest::keyClick(window, key); });
}

/// Every keystroke gives a valid line with another picture.
bool timeLanes(isax::gui::MainWindow& window, PaintCounter& counter) {
    QWindow* handle = window.windowHandle();
    auto* details = window.findChild<isax::gui::DetailsPane*>();
    auto* tabs = details->findChild<QTabBar*>();
    while (tabs->tabText(tabs->currentIndex()) != "Lanes") tabs->setCurrentIndex(tabs->currentIndex() + 1);
    for (const char key : std::string_view("v_mov_b32_dpp v5, v4 row_ror:1")) QTest::keyClick(handle, key);
    drain(counter);
    window.findChild<isax::gui::CardColumn*>()->ensureWidgetVisible(details);
    drain(counter);
    std::string keys;
    for (int round = 0; round < 200; ++round) keys += {static_cast<char>('0' + round % 6), '\b'};
    const bool painted = timeSteps("Keystroke to repaint, with a lane picture", counter, keys,
                                   [&](char key) { QTest::keyClick(handle, key); });
    tabs->setCurrentIndex(0);
    QTest::keyClick(handle, Qt::Key_Return);
    return painted;
}

bool timeEveryGeneration(isax::gui::MainWindow& window, const isax::Catalog& catalog, PaintCounter& counter) {
    auto& bar = *window.findChild<isax::gui::TargetBar*>();
    const std::vector<const isax::Target*> before = bar.shown();
    for (const isax::Target& target : catalog.targets()) {
        if (target.base.empty()) bar.switchOn(target);
    }
    drain(counter);
    const bool painted =
        timeKeystrokes("Keystroke to repaint, every generation", window.windowHandle(), counter);
    bar.setShown(before);
    emit bar.changed();
    return painted;
}

bool timeReference(isax::gui::MainWindow& window, const isax::Catalog& catalog, PaintCounter& counter) {
    QWindow* handle = window.windowHandle();
    const auto findOrType = [&](char key) {
        if (key == '\n') return QTest::keyClick(handle, Qt::Key_K, Qt::ControlModifier);
        QTest::keyClick(handle, key);
    };
    const auto open = [&](const isax::Entry& entry) { window.openReference(entry.address); };
    const isax::Reference reference(catalog);
    std::vector<isax::Entry> instructions = reference.list({});
    std::erase_if(instructions, [index = 0](const isax::Entry&) mutable { return index++ % 5 != 0; });
    const bool searched =
        timeSteps("First opening of the Reference", counter, std::array{instructions.back()}, open) &&
        timeSteps("Search, a keystroke to its results", counter, kSearches, findOrType);
    QTest::keyClick(handle, Qt::Key_Escape);
    const bool painted = searched && timeSteps("Open an instruction's page", counter, instructions, open) &&
                         timeSteps("Open a concept's page", counter, reference.concepts(), open);
    QTest::keyClick(handle, Qt::Key_F1);
    return painted;
}

bool timePages(isax::gui::MainWindow& window, PaintCounter& counter) {
    const auto press = [&](char digit) { QTest::keyClick(window.windowHandle(), digit, Qt::AltModifier); };
    std::string pages;
    for (int round = 0; round < 20; ++round) pages += "12345";
    if (!timeSteps("First opening of each other page", counter, std::string_view("345"), press) ||
        !timeSteps("Switch page", counter, pages, press))
        return false;

    press('2');
    QLineEdit* filter = window.findChild<isax::gui::IndexPane*>()->findChild<QLineEdit*>();
    std::string keys;
    for (const std::string_view words : {"v_cmp_lt", "load", "saturat", "f16", "vmla", "atomic add"})
        keys += std::string(words) + std::string(words.size(), '\b');
    return timeSteps("Filter the reference, each keystroke", counter, keys,
                     [&](char key) { QTest::keyClick(filter, key); });
}

QString writeMillionInstructions(const QTemporaryDir& folder, const isax::Catalog& catalog) {
    const isax::Isa& isa = catalog.isa(*catalog.findTarget("vi"));
    QByteArray code;
    for (const std::string_view line : std::span(kTypedLines).first(5)) {
        const std::vector<uint8_t> bytes = isax::trace(isa, isax::assemble(isa, line).value()).bytes;
        code.append(QByteArrayView(bytes));
    }
    QFile file(folder.filePath("million.bin"));
    if (!file.open(QIODevice::WriteOnly) || file.write(code.repeated(200'000)) < 0)
        qFatal("Cannot write the code.");
    return file.fileName();
}

bool timeListing(const char* job, const QString& path, const isax::Catalog& catalog, PaintCounter& counter) {
    const isax::gui::Theme theme;
    isax::gui::ListingView view(theme, catalog);
    const auto& rows = *view.findChild<isax::gui::ListingRows*>();
    view.resize(1440, 900);
    QElapsedTimer timer;
    timer.start();
    view.show();
    view.open(path);
    while (view.busy() && rows.visibleRows().empty())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    drain(counter);
    if (rows.visibleRows().empty()) return false;
    report(job, {milliseconds(timer)});
    while (view.busy()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    report("  to the end of its index", {milliseconds(timer)});

    std::vector<int> steps(300);
    std::iota(steps.begin(), steps.end(), 1);
    QScrollBar& bar = *rows.verticalScrollBar();
    const bool painted =
        bar.maximum() < std::ssize(steps) ||
        timeSteps(
            "Drag its scroll bar, each step", counter, steps,
            [&](int step) {
                bar.setValue(static_cast<int>(int64_t{bar.maximum()} * step / std::ssize(steps)));
            });
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("  %d rows; peak memory %ld MiB\n", bar.maximum() + bar.pageStep(), usage.ru_maxrss / 1024);
    return painted;
}

QString longProgram() {
    QString text;
    for (int block = 0; block < 20'000; ++block) {
        text += QStringLiteral(
                    ".L%1:\nv_add_u32 v0, vcc, v1, v2\ns_waitcnt vmcnt(0)\ns_cmp_eq_u32 s0, "
                    "0\ns_cbranch_scc1 .L%1\n")
                    .arg(block);
    }
    return text;
}

}  // namespace

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    QApplication application(argc, argv);
    const bool child = QApplication::arguments().contains(kFirstFrame);
    if (!child && !timeStarts()) return 1;

    const auto catalog = isax::Catalog::open(isax::Catalog::besideProgram());
    if (!catalog) qFatal("%s", catalog.error().c_str());
    const QTemporaryDir folder;
    isax::db::Workspace workspace(folder.filePath("workspace.db").toStdString());
    PaintCounter counter;
    application.installEventFilter(&counter);
    isax::gui::MainWindow window(*catalog, workspace);
    window.resize(1440, 900);
    window.show();
    while (counter.paints == 0) drain(counter);
    if (!window.findChild<isax::gui::TargetCard*>()->view().instruction)
        qFatal("The first frame has no instruction.");
    if (child) return std::puts("ready") >= 0 && std::fflush(stdout) == 0 ? 0 : 1;

    if (argc > 1 && !timeListing("Open the named binary", QApplication::arguments()[1], *catalog, counter))
        return 1;
    if (!timeListing("Open a million instructions", writeMillionInstructions(folder, *catalog), *catalog,
                     counter))
        return 1;

    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window)) return 1;
    QWindow* handle = window.windowHandle();
    QTest::keyClick(handle, Qt::Key_End, Qt::ControlModifier);
    drain(counter);
    if (!timeKeystrokes("Keystroke to repaint, four targets", handle, counter)) return 1;
    if (!timeLanes(window, counter) || !timeEveryGeneration(window, *catalog, counter)) return 1;

    QApplication::clipboard()->setText(longProgram());
    QElapsedTimer timer;
    timer.start();
    QTest::keyClick(handle, Qt::Key_V, Qt::ControlModifier);
    drain(counter);
    report("Paste a program of 100,000 lines", {milliseconds(timer)});
    const auto& buffer = qobject_cast<isax::gui::SourceEditor*>(window.focusWidget())->buffer();
    if (!QTest::qWaitFor([&] { return !buffer.behind(); })) return 1;
    report("Until all of it is assembled", {milliseconds(timer)});
    QTest::keyClick(handle, Qt::Key_Home, Qt::ControlModifier);
    QTest::keyClick(handle, Qt::Key_Return);
    QTest::keyClick(handle, Qt::Key_Up);
    drain(counter);
    if (!timeKeystrokes("Keystroke to repaint, above 100,000 lines", handle, counter)) return 1;
    return timeReference(window, *catalog, counter) && timePages(window, counter) ? 0 : 1;
}
