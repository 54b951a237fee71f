#include <gmock/gmock.h>

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QTabBar>
#include <QTextBlock>

#include "app/gui/examples.h"
#include "app/gui/widgets/await.h"
#include "app/gui/widgets/bit_strip_view.h"
#include "app/gui/widgets/row_table.h"
#include "app/gui/workbench/card_column.h"
#include "app/gui/workbench/completion_popup.h"
#include "app/gui/workbench/details_pane.h"
#include "app/gui/workbench/editor_pane.h"
#include "app/gui/workbench/field_picker.h"
#include "app/gui/workbench/problems_pane.h"
#include "app/gui/workbench/source_editor.h"
#include "app/gui/workbench/summary_bar.h"
#include "app/gui/workbench/target_card.h"
#include "core/input/hex.h"
#include "tests/app/gui/window_test.h"

namespace isax::gui {
namespace {

using testing::HasSubstr;

class Workbench : public WindowTest {
protected:
    template <typename Pane>
    RowTable& tableOf() {
        return *window.findChild<Pane*>()->template findChild<RowTable*>();
    }

    void clickCell(const RowTable& table, int row, int column) {
        click(*table.viewport(), table.visualRect(table.model()->index(row, column)));
    }
};

TEST_F(Workbench, OpensOnAnExampleWithFourTargetsAndTheEditorFocused) {
    EXPECT_EQ(window.windowTitle(), "ISA Explorer");
    EXPECT_TRUE(editor().hasFocus());
    EXPECT_EQ(window.size(), QSize(1280, 720));
    EXPECT_EQ(window.findChildren<TargetCard*>().size(), 4);
    EXPECT_EQ(hexBytes(shown("SI").bytes), "01 05 00 4a");
    EXPECT_EQ(shown("GFX9").text, "v_add_co_u32_e32 v0, vcc, v1, v2");
    EXPECT_EQ(card("SI").view().instruction->differing.words[0], 0x4a000501U ^ 0x32000501U);
    EXPECT_THAT(card("SI").strip().accessibleName().toStdString(), HasSubstr("v_add_i32"));
}

TEST_F(Workbench, LongTextsAreReadAndPortedInTheBackground) {
    const auto caughtUp = [&] {
        return QTest::qWaitFor([&] { return !editor().buffer().behind(); }, kPatience);
    };
    paste(QStringLiteral("v_add_co_u32 v0, vcc, v1, v2\n").repeated(20'000));
    EXPECT_TRUE(editor().buffer().behind());
    ASSERT_TRUE(caughtUp());
    EXPECT_EQ(editor().buffer().summary(19'999).margin, "01 05 00 32");

    window.findChild<EditorPane*>()->portTo(*test::shippedCatalog().findTarget("si"));
    ASSERT_TRUE(caughtUp());
    EXPECT_EQ(editor().buffer().summary(19'999).margin, "01 05 00 4a");

    // No window manager gives the focus back after the port's dialog.
    window.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    press(Qt::Key_2, Qt::ControlModifier);
    paste(QStringLiteral("00 00 81 bf\n").repeated(20'000));
    EXPECT_TRUE(editor().buffer().behind());
    ASSERT_TRUE(caughtUp());
    EXPECT_EQ(editor().buffer().summary(19'999).margin, "s_endpgm");
}

TEST_F(Workbench, ACancelledJobIsToldToStopAndItsResultDropped) {
    bool delivered = false;
    QTimer::singleShot(0, [] { QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Escape); });
    EXPECT_FALSE(await(&window, "Waiting", [&](const std::stop_token& stop) {
        while (!stop.stop_requested()) std::this_thread::yield();
        return [&] { delivered = true; };
    }));
    EXPECT_FALSE(delivered);
}

TEST_F(Workbench, NoExampleHasAnError) {
    for (const Example& example : examples()) {
        paste(example.text);
        for (const Problem& problem : editor().buffer().problems(0, 0, 10)) {
            ADD_FAILURE() << example.title.toStdString() << ", line " << problem.line + 1 << ": "
                          << problem.message;
        }
    }
}

TEST_F(Workbench, CardsStayPutWhileALineIsHalfTyped) {
    const QRect before = card("GFX9").geometry();
    press(Qt::Key_End);
    press(Qt::Key_Return);
    for (const char c : std::string_view("v_mov_b32 v0, ")) {
        type({&c, 1});
        ASSERT_TRUE(card("VI").stale()) << line();
        ASSERT_EQ(card("GFX9").geometry(), before) << line();
    }
    type("v2");
    EXPECT_FALSE(card("VI").stale());
    EXPECT_EQ(card("GFX9").geometry(), before);
    EXPECT_EQ(hexBytes(shown("VI").bytes), "02 03 00 7e");
}

TEST_F(Workbench, ClickingABitRewritesTheLineAndUndoRestoresIt) {
    BitStripView& strip = card("SI").strip();
    click(strip, strip.strip().cellOf(17));
    EXPECT_EQ(line(), "v_add_u32_e32 v1, vcc, v1, v2");
    EXPECT_EQ(hexBytes(shown("VI").bytes), "01 05 02 32");

    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(line(), "v_add_u32 v0, vcc, v1, v2");
}

TEST_F(Workbench, TheKeyboardAloneFlipsABit) {
    press(Qt::Key_F6);
    ASSERT_TRUE(card("SI").strip().hasFocus());
    press(Qt::Key_Left);
    press(Qt::Key_Space);
    EXPECT_EQ(line(), "v_add_u32_e32 v0, vcc, v3, v2");
}

TEST_F(Workbench, AFieldsValueIsChosenFromAList) {
    BitStripView& strip = card("VI").strip();
    click(strip, strip.strip().labelOf({8, 0}));
    auto* picker = window.findChild<FieldPicker*>();
    ASSERT_NE(picker, nullptr);
    QTest::keyClicks(picker->focusWidget(), "s101");
    QTest::keyClick(picker->focusWidget(), Qt::Key_Return);
    settle();
    EXPECT_EQ(line(), "v_add_u32_e32 v0, vcc, s101, v2");
}

TEST_F(Workbench, HoveringLightsCounterpartsAndExplains) {
    hover(card("VI").strip(), card("VI").strip().strip().cellOf(3));
    EXPECT_EQ(card("SI").lit(), "src0");
    EXPECT_THAT(status(), HasSubstr("SRC0 [8:0] holds 257 = v1"));

    hover(*editor().viewport(), editor().boxOf(editor().cursorLine(), {10, 12}));
    EXPECT_EQ(card("GFX9").lit(), "vdst");

    hover(card("SI"), card("SI").text().boxOf(card("SI").view().instruction->text.back()));
    EXPECT_EQ(card("VI").lit(), "src1");
}

TEST_F(Workbench, ARefusalIsFixedInOneClick) {
    writeFor("GFX9");
    const auto* bar = window.findChild<SummaryBar*>();
    EXPECT_THAT(bar->accessibleName().toStdString(), HasSubstr("writes no carry"));
    EXPECT_THAT(bar->accessibleDescription().toStdString(), HasSubstr("works as written on VI"));

    const auto* fix = bar->findChild<QPushButton*>();
    click(*fix, fix->rect());
    EXPECT_EQ(line(), "v_add_co_u32 v0, vcc, v1, v2");

    ASSERT_TRUE(
        QTest::qWaitFor([&] { return tableOf<ProblemsPane>().rows().front().cells[1].text == "Line 3"; }));
    clickCell(tableOf<ProblemsPane>(), 0, 3);
    EXPECT_EQ(line(), "v_addc_co_u32 v1, vcc, 0, v3, vcc");
}

TEST_F(Workbench, TabCompletesAndEnterStillEndsALine) {
    press(Qt::Key_N, Qt::ControlModifier);
    type("s_endp");
    ASSERT_TRUE(document().findChild<CompletionPopup*>()->isVisible());
    press(Qt::Key_Tab);
    EXPECT_EQ(line(), "s_endpgm");

    press(Qt::Key_Return);
    type("s_endpgm");
    press(Qt::Key_Return);
    EXPECT_EQ(editor().toPlainText(), "s_endpgm\ns_endpgm\n");
}

TEST_F(Workbench, BytesAreDecodedOnEveryTargetAndCanBeFlipped) {
    press(Qt::Key_2, Qt::ControlModifier);
    EXPECT_EQ(line(), "01 05 00 32");

    paste("22 ef 44 08");
    EXPECT_EQ(shown("MVE").text, "vadd.i32 q0, q1, q2");
    EXPECT_EQ(shown("VI").text, "v_mul_legacy_f32_e32 v34, v34, v119");
    click(card("VI").strip(), card("VI").strip().strip().cellOf(0));
    EXPECT_EQ(line(), "23 ef 44 08");
}

TEST_F(Workbench, CopiesAnLlvmTestLine) {
    press(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_EQ(QApplication::clipboard()->text(),
              "v_add_u32_e32 v0, vcc, v1, v2 ; encoding: [0x01,0x05,0x00,0x32]");
}

TEST_F(Workbench, DetailsListTiedOperandsAndOfferOtherForms) {
    paste("v_mov_b32_dpp v5, v4 row_shr:1");
    const auto isOld = [](const Row& row) {
        return row.cells[2].text == "OldRC" && row.cells[1].text == "tied to vdst";
    };
    EXPECT_TRUE(std::ranges::any_of(tableOf<DetailsPane>().rows(), isOld));

    paste("v_cmp_lt_f32 vcc, v1, v2");
    openDetails("Commute");
    clickCell(tableOf<DetailsPane>(), 0, 3);
    EXPECT_EQ(line(), "v_cmp_gt_f32_e32 vcc, v2, v1");
    openDetails("Encodings");
    clickCell(tableOf<DetailsPane>(), 0, 3);
    EXPECT_EQ(line(), "v_cmp_gt_f32_e64 vcc, v2, v1");
}

TEST_F(Workbench, ATargetIsSwitchedOn) {
    for (const QPushButton* pill : window.findChildren<QPushButton*>("pill")) {
        if (pill->text() == "CI") click(*pill, pill->rect());
    }
    EXPECT_EQ(hexBytes(shown("CI").bytes), "01 05 00 4a");
}

TEST_F(Workbench, ThemeAndZoomChangeThePictureAndAreRemembered) {
    const int height = card("SI").height();
    EXPECT_GT(card("SI").grab().toImage().pixelColor(5, 20).lightness(), 200);
    press(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
    press(Qt::Key_Equal, Qt::ControlModifier);
    EXPECT_LT(card("SI").grab().toImage().pixelColor(5, 20).lightness(), 60);
    EXPECT_GT(card("SI").height(), height);

    const MainWindow next(test::shippedCatalog(), workspace);
    EXPECT_TRUE(next.theme().dark);
    EXPECT_EQ(next.theme().zoom, 110);
}

TEST_F(Workbench, AFileWithCrlfAndAccentsIsEditedAndSaved) {
    window.open(qt(scratch.write("kernel.s", "\xef\xbb\xbf; é\r\nV_MOV_B32 v0, v1 ; ü\r\n")));
    settle();
    click(card("VI").strip(), card("VI").strip().strip().cellOf(17));
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(scratch.read("kernel.s"), "\xef\xbb\xbf; é\r\nv_mov_b32_e32 v1, v1 ; ü\r\n");
}

}  // namespace
}  // namespace isax::gui
