#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>

#include "app/gui/examples.h"
#include "app/gui/reference/encodings_view.h"
#include "app/gui/widgets/lane_view.h"
#include "app/gui/widgets/lanes_panel.h"
#include "app/gui/widgets/row_table.h"
#include "app/gui/workbench/card_column.h"
#include "app/gui/workbench/details_pane.h"
#include "app/gui/workbench/loops_pane.h"
#include "tests/app/gui/window_test.h"

namespace isax::gui {
namespace {

using State = LanePicture::State;
using testing::HasSubstr;
using testing::Not;

class Explainers : public WindowTest {
protected:
    template <typename Widget, typename Pane = DetailsPane>
    Widget& the() {
        return *document().findChild<Pane*>()->template findChild<Widget*>();
    }

    void clickRow(const RowTable& table, int row) {
        click(*table.viewport(), table.visualRect(table.model()->index(row, 1)));
    }

    const LanePicture::Cell& result(size_t index) {
        return the<LaneView>().picture().rows.back().cells.at(index);
    }
};

TEST_F(Explainers, AConstantIsShownOnEachTarget) {
    paste("v_mul_f32 v0, 0.15915494, v1");
    openDetails("Values");
    const std::vector<Row>& rows = the<RowTable>().rows();
    ASSERT_EQ(rows.size(), 3U);
    EXPECT_EQ(rows[0].cells[1].text, "literal");
    EXPECT_EQ(rows[1].cells[1].text, "inline");
}

TEST_F(Explainers, ASubfieldIsEditedAndUndone) {
    paste("s_waitcnt lgkmcnt(0)");
    openDetails("Values");
    clickRow(the<RowTable>(), 0);
    ASSERT_NE(QApplication::activePopupWidget(), nullptr);
    type("3\r");
    EXPECT_EQ(line(), "s_waitcnt vmcnt(3) lgkmcnt(0)");
    editor().setFocus();
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(line(), "s_waitcnt lgkmcnt(0)");
}

TEST_F(Explainers, LanesFollowTheTyping) {
    paste("v_mov_b32_dpp v1, v0 row_shr:1");
    openDetails("Lanes");
    EXPECT_EQ(result(1).state, State::Live);
    editor().setFocus();
    press(Qt::Key_End);
    type("2");
    EXPECT_EQ(result(1).state, State::Old);
    EXPECT_THAT(the<LaneView>().accessibleName().toStdString(), HasSubstr("row_shr:12"));
}

TEST_F(Explainers, ExecIsEditedByMouseKeyAndText) {
    paste("v_mov_b32_dpp v1, v0 row_mirror");
    openDetails("Lanes");
    auto& view = the<LaneView>();
    auto& exec = the<QLineEdit>();
    click(view, view.boxOf({view.picture().rows.size() - 1, 2}));
    press(Qt::Key_Right);
    press(Qt::Key_Space);
    EXPECT_EQ(exec.text(), "0xfffffffffffffff3");
    EXPECT_TRUE(result(3).disabled);

    exec.setFocus();
    exec.selectAll();
    type("fz");
    EXPECT_FALSE(result(3).disabled);
    EXPECT_TRUE(result(4).disabled);
    press(Qt::Key_Return);
    EXPECT_EQ(exec.text(), "0x000000000000000f");
}

TEST_F(Explainers, ATailSwitchesOffTheLastElements) {
    paste("vadd.i32 q0, q1, q2");
    openDetails("Lanes");
    the<QComboBox>().setFocus();
    press(Qt::Key_Down);
    EXPECT_EQ(the<QComboBox>().currentText(), "3");
    EXPECT_EQ(
        std::ranges::count(the<LaneView>().picture().rows.back().cells, true, &LanePicture::Cell::disabled),
        1);
}

TEST_F(Explainers, APictureIsExportedAsSvg) {
    paste("v_mov_b32_dpp v1, v0 row_mirror");
    openDetails("Lanes");
    answerNextDialog("lanes.svg", [&] { the<QPushButton>().click(); });
    EXPECT_THAT(scratch.read("lanes.svg"), testing::AllOf(HasSubstr("<svg"), HasSubstr("row_mirror")));
}

TEST_F(Explainers, TheReferenceDrawsTheLanesOfTheInstructionAtTheCursor) {
    paste("v_mov_b32_dpp v1, v0 row_mirror");
    press(Qt::Key_F1);
    EXPECT_TRUE(window.findChild<EncodingsView*>()->findChild<LaneView*>()->isVisible());
}

TEST_F(Explainers, ALoopIsRewrittenInOneStepOfUndo) {
    pasteExample("that can be");
    press(Qt::Key_Home, Qt::ControlModifier);
    type("v_nop ; another architecture\r");
    ASSERT_TRUE(verdictBecomes("convertible"));
    const QString before = editor().toPlainText();
    const auto& button = the<QPushButton, LoopsPane>();
    ASSERT_TRUE(QTest::qWaitFor([&] { return button.isEnabled(); }));
    click(button, button.rect());
    ASSERT_TRUE(verdictBecomes("predicated"));
    const std::string after = editor().toPlainText().toStdString();
    EXPECT_THAT(after,
                testing::AllOf(testing::StartsWith("v_nop"), HasSubstr("dlstp.32"), Not(HasSubstr("vctp"))));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(editor().toPlainText(), before);
}

TEST_F(Explainers, ARewriteForOlderTextIsNotMade) {
    pasteExample("that can be");
    ASSERT_TRUE(verdictBecomes("convertible"));
    type(" ");
    press(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_THAT(editor().toPlainText().toStdString(), HasSubstr("vctp"));
}

TEST_F(Explainers, ABlockingLineIsMarkedAndReachedByAClick) {
    pasteExample("that cannot be");
    ASSERT_TRUE(verdictBecomes("blocked"));
    EXPECT_FALSE((the<QPushButton, LoopsPane>().isEnabled()));
    clickRow(the<RowTable, LoopsPane>(), 1);
    EXPECT_THAT(line(), HasSubstr("vaddva"));
    EXPECT_TRUE(editor().markedLines().contains(editor().cursorLine()));
}

}  // namespace
}  // namespace isax::gui
