// Stages the manual's screenshots. The build target `screenshots` has them saved.

#include <QComboBox>

#include "app/gui/widgets/row_table.h"
#include "app/gui/workbench/loops_pane.h"
#include "tests/app/gui/window_test.h"

namespace isax::gui {
namespace {

class ManualPicture : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        window.resize(1440, 900);
        settle();
    }

    void photograph(const std::string& name) { WindowTest::photograph("ISAX_MANUAL_PICTURES", name); }
};

TEST_F(ManualPicture, Workbench) {
    EXPECT_EQ(shown("SI").text, "v_add_i32_e32 v0, vcc, v1, v2");
    photograph("workbench-light");
}

TEST_F(ManualPicture, BytesInTheDarkTheme) {
    press(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
    press(Qt::Key_2, Qt::ControlModifier);
    for (int row = 0; row < 4; ++row) press(Qt::Key_Down);
    EXPECT_EQ(shown("VI").text, "v_mad_f32 v4, -v0, |v1|, 0.5");
    photograph("workbench-dark");
}

TEST_F(ManualPicture, BlockedLoop) {
    pasteExample("that cannot be");
    ASSERT_TRUE(verdictBecomes("blocked"));
    const auto& loops = *document().findChild<LoopsPane*>()->findChild<RowTable*>();
    click(*loops.viewport(), loops.visualRect(loops.model()->index(1, 1)));
    photograph("loops");
}

TEST_F(ManualPicture, Reference) {
    paste("v_mov_b32_dpp v5, v4 row_shr:1");
    press(Qt::Key_F1);
    EXPECT_THAT(status(), testing::HasSubstr("F1 returns"));
    photograph("reference");
}

TEST_F(ManualPicture, OpcodeMap) {
    press(Qt::Key_3, Qt::AltModifier);
    for (QComboBox* box : window.findChildren<QComboBox*>()) {
        for (const char* choice : {"GFX9", "VOP1"}) {
            if (box->isVisible()) box->setCurrentText(choice);
        }
    }
    EXPECT_TRUE(std::ranges::any_of(window.findChildren<QComboBox*>(),
                                    [](const QComboBox* box) { return box->currentText() == "VOP1"; }));
    photograph("opcode-map");
}

}  // namespace
}  // namespace isax::gui
