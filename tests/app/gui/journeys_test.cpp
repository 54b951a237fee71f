// What each kind of user comes to do, from start to finish, in both themes.

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>
#include <QTextBrowser>

#include "app/gui/examples.h"
#include "app/gui/help/help_window.h"
#include "app/gui/listing/listing_rows.h"
#include "app/gui/listing/listing_view.h"
#include "app/gui/widgets/bit_strip_view.h"
#include "app/gui/widgets/lane_view.h"
#include "app/gui/widgets/row_table.h"
#include "app/gui/workbench/loops_pane.h"
#include "app/gui/workbench/summary_bar.h"
#include "tests/app/gui/window_test.h"

namespace isax::gui {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Journey : public WindowTest, public testing::WithParamInterface<std::string> {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        if (GetParam() == "dark") press(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
    }

    void photograph(const std::string& name) {
        WindowTest::photograph("ISAX_JOURNEY_PICTURES", name + "-" + GetParam());
    }
};

TEST_P(Journey, ANewUserLearnsWhyACarryAddFailsOnGfx9) {
    writeFor("GFX9");
    photograph("1-refusal");
    EXPECT_THAT(window.findChild<SummaryBar*>()->accessibleName().toStdString(),
                HasSubstr("writes no carry"));

    press(Qt::Key_Return, Qt::AltModifier);
    EXPECT_EQ(line(), "v_add_co_u32 v0, vcc, v1, v2");
    press(Qt::Key_F1);
    photograph("1-reference");
    EXPECT_EQ(window.findChild<QTabBar*>("pageTabs")->currentIndex(), 1);
}

TEST_P(Journey, AnEmulatorAuthorTakesAWordApartAndExportsADecoder) {
    showTarget("CI");
    press(Qt::Key_2, Qt::ControlModifier);
    paste("C0400500 BF8C007F\n4A000501\n7E022F01\nBF810000");
    writeFor("CI");
    press(Qt::Key_Home, Qt::ControlModifier);
    EXPECT_EQ(shown("CI").text, "s_load_dwordx2 s[0:1], s[4:5], 0x0");
    openDetails("Fields");
    press(Qt::Key_F6);
    press(Qt::Key_F6);
    photograph("2-fields");
    EXPECT_THAT(card("CI").strip().accessibleName().toStdString(), HasSubstr("s_load_dwordx2"));

    answerNextDialog("decode.csv", [&] { choose({"&File", "&Export", "Decode Table", "GCN", "CI"}); });
    EXPECT_THAT(scratch.read("decode.csv"), AllOf(HasSubstr("mask"), HasSubstr("s_load_dwordx2")));
}

TEST_P(Journey, AKernelEngineerFindsDppInABinaryAndSeesItsLanes) {
    const std::string kernel =
        "reduce:\n s_load_dword s0, s[4:5], 0\n s_waitcnt lgkmcnt(0)\n"
        " v_add_f32_dpp v1, v0, v0 row_shr:2 bound_ctrl:1\n s_endpgm\n";
    const test::Outcome built = test::runProgram({"llvm-mc-22", "-triple=amdgcn-amd-amdhsa", "-mcpu=gfx1030",
                                                  "-filetype=obj", "-o", scratch.path("kernel.co")},
                                                 kernel);
    ASSERT_EQ(built.status, 0) << built.errors;
    window.open(qt(scratch.path("kernel.co")));
    const auto idle = [&] {
        return QTest::qWaitFor([&] { return !document().findChild<ListingView*>()->busy(); });
    };
    ASSERT_TRUE(idle());
    settle();

    press(Qt::Key_F, Qt::ControlModifier);
    type("_dpp\r");
    ASSERT_TRUE(idle());
    openDetails("Lanes");
    ASSERT_NE(document().findChild<LaneView*>(), nullptr);
    auto& lanes = *document().findChild<LaneView*>();
    lanes.setFocus();
    for (int lane = 0; lane < 5; ++lane) press(Qt::Key_Right);
    photograph("3-lanes");
    EXPECT_THAT(lanes.accessibleDescription().toStdString(),
                AllOf(HasSubstr("lane 5 is fed by"), HasSubstr("lane 3")));
}

TEST_P(Journey, ADspEngineerUnblocksALoopAndConvertsIt) {
    pasteExample("that cannot be");
    ASSERT_TRUE(verdictBecomes("blocked"));
    const auto& loops = *document().findChild<LoopsPane*>()->findChild<RowTable*>();
    click(*loops.viewport(), loops.visualRect(loops.model()->index(1, 1)));
    photograph("4-blocked");
    EXPECT_THAT(loops.rows()[1].explanation.toStdString(), HasSubstr("What helps"));

    ASSERT_THAT(line(), HasSubstr("vaddva"));
    press(Qt::Key_End, Qt::ShiftModifier);
    type("    vpst\r    vaddvat.u32 r12, q0");
    ASSERT_TRUE(verdictBecomes("convertible"));
    ASSERT_TRUE(QTest::qWaitFor(
        [&] { return document().findChild<LoopsPane*>()->findChild<QPushButton*>()->isEnabled(); }));
    press(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
    ASSERT_TRUE(verdictBecomes("predicated"));
    photograph("4-converted");
    EXPECT_THAT(editor().toPlainText().toStdString(), AllOf(HasSubstr("dlstp.32"), HasSubstr("letp")));
}

TEST_P(Journey, AnLlvmDeveloperAddsAnInstructionAndCopiesItsTests) {
    qputenv("XDG_CACHE_HOME", scratch.path("cache").c_str());
    const test::Scratch folder;
    folder.write("average.toml", R"(architecture = "amdgpu"
[s_avg_u32]
summary = "Average two unsigned 32-bit integers"
category = "scalar_arithmetic"
signature = "scalar_b32_b32_b32"
encodings = [{ on = "si..ci", sop2 = 0x41 }, { on = "vi..gfx9", sop2 = 0x40 }])");
    window.useDefinitions(qt(folder.path()));
    ASSERT_TRUE(QTest::qWaitFor([&] { return &window.catalog() != &test::shippedCatalog(); }, kPatience));
    settle();
    paste("s_avg_u32 s0, s1, s2");
    press(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
    photograph("5-tests");
    EXPECT_EQ(QApplication::clipboard()->text().toStdString(),
              "s_avg_u32 s0, s1, s2\n"
              "// GFX600: s_avg_u32 s0, s1, s2 ; encoding: [0x01,0x02,0x80,0xa0]\n"
              "// GFX803: s_avg_u32 s0, s1, s2 ; encoding: [0x01,0x02,0x00,0xa0]\n"
              "// GFX900: s_avg_u32 s0, s1, s2 ; encoding: [0x01,0x02,0x00,0xa0]\n");
}

TEST_P(Journey, TheManualOpensAndItsLinksLead) {
    choose({"&Help", "&Manual"});
    auto& help = *window.findChild<HelpWindow*>();
    auto& text = *help.findChild<QTextBrowser*>();
    EXPECT_TRUE(text.toPlainText().startsWith("The Workbench"));
    emit text.anchorClicked(QUrl("lanes.md#sdwa"));
    EXPECT_EQ(text.textCursor().block().text(), "SDWA");
}

INSTANTIATE_TEST_SUITE_P(Themes, Journey, testing::Values("light", "dark"),
                         [](const auto& theme) { return theme.param; });

}  // namespace
}  // namespace isax::gui
