#pragma once

#include <gmock/gmock.h>
#include <qtest_widgets.h>
#include <qtestkeyboard.h>
#include <qtestmouse.h>

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QStatusBar>
#include <QTextBlock>

#include "app/gui/documents/document_tabs.h"
#include "app/gui/main_window.h"
#include "app/gui/widgets/row_model.h"
#include "app/gui/workbench/source_editor.h"
#include "app/gui/workbench/target_card.h"
#include "tests/support/scratch.h"
#include "tests/support/shipped.h"

namespace isax::gui {

/// The real window at its least size, driven by keys and clicks.
class WindowTest : public testing::Test {
protected:
    /// In milliseconds: enough for a build under a sanitizer.
    static constexpr int kPatience = 600'000;

    void SetUp() override {
        for (RowModel* model : window.findChildren<RowModel*>()) {
            new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::Fatal, model);
        }
        window.resize(1280, 720);
        window.show();
        ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
        settle();
    }

    // The first theme follows the palette, which a test may have changed.
    void TearDown() override { QApplication::setPalette(Theme().palette()); }

    static void settle() {
        for (int round = 0; round < 4; ++round) QApplication::processEvents();
    }

    void press(int key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(window.windowHandle(), static_cast<Qt::Key>(key), modifiers);
        settle();
    }

    void type(std::string_view text) {
        for (const char c : text) {
            QTest::keyClick(window.windowHandle(), c);
            settle();
        }
    }

    void paste(const QString& text) {
        QApplication::clipboard()->setText(text);
        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_V, Qt::ControlModifier);
    }

    void click(const QWidget& widget, const QRectF& box) {
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {},
                          widget.mapTo(&window, box.center().toPoint()));
        settle();
    }

    void hover(const QWidget& widget, const QRectF& box) {
        QTest::mouseMove(window.windowHandle(), widget.mapTo(&window, box.center().toPoint()));
        settle();
    }

    /// Triggers the action at the end of a path through the menus.
    void choose(const QStringList& path);
    void writeFor(const QString& label);
    void showTarget(const QString& label);
    void openDetails(const QString& title);
    void pasteExample(const QString& title);
    bool verdictBecomes(const QString& verdict);
    /// Gives the file dialog that `open` shows a name in the scratch folder.
    void answerNextDialog(const std::string& fileName, const std::function<void()>& open);
    /// Saves a picture of the window, if an environment variable names a folder for it.
    void photograph(const char* variable, const std::string& name);

    SourceEditor& editor() {
        const auto editors = window.findChildren<SourceEditor*>();
        return **std::ranges::find_if(editors, &QWidget::isVisible);
    }

    std::string line() { return editor().textCursor().block().text().toStdString(); }
    std::string status() { return window.statusBar()->findChild<QLabel*>()->text().toStdString(); }
    Document& document() { return window.findChild<DocumentTabs*>()->current(); }
    TargetCard& card(const char* label) { return *document().findChild<TargetCard*>(label); }
    const Trace& shown(const char* label) { return card(label).view().instruction->trace; }

    test::Scratch scratch;
    db::Workspace workspace{scratch.path("workspace.db")};
    MainWindow window{test::shippedCatalog(), workspace};
};

}  // namespace isax::gui
