#include "app/gui/listing/listing_view.h"

#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

#include "app/gui/listing/listing_rows.h"
#include "app/gui/widgets/row_table.h"
#include "core/input/file.h"
#include "tests/app/gui/window_test.h"

namespace isax::gui {
namespace {

using namespace std::string_literals;

class ListingViewTest : public testing::Test {
protected:
    void open(const std::string& contents) {
        ASSERT_TRUE(writeFile(scratch.path("code.bin"), contents));
        ASSERT_TRUE(ListingView::opens(qt(scratch.path("code.bin"))));
        view.resize(1280, 720);
        view.show();
        view.open(qt(scratch.path("code.bin")));
        finish();
    }

    void press(QWidget& widget, Qt::Key key) {
        QTest::keyClick(&widget, key);
        finish();
    }

    void finish() {
        ASSERT_TRUE(QTest::qWaitFor([&] { return !view.busy(); }));
    }

    test::Scratch scratch;
    Theme theme;
    ListingView view{theme, test::shippedCatalog()};
    ListingRows& rows = *view.findChild<ListingRows*>();
};

TEST_F(ListingViewTest, RawCodeIsRankedSearchedAndFollowed) {
    std::string code;
    for (int count = 0; count < 1000; ++count) code += "\x01\x05\x00\x32\x00\x00\x8c\xbf"s;
    open(code + "\x00\x00\x81\xbf\x9c\xff\x82\xbf"s);  // s_endpgm, s_branch -100
    QLineEdit& search = *view.findChild<QLineEdit*>("find");
    search.setText("S_BRANCH");
    press(search, Qt::Key_Return);
    ASSERT_EQ(rows.current().value().context.address, 8004U);
    EXPECT_EQ(view.findChild<TargetCard*>()->view().instruction->trace.text, "s_branch 65436");

    press(rows, Qt::Key_Return);
    EXPECT_EQ(rows.current().value().context.address, 7608U);
    press(rows, Qt::Key_Backspace);
    EXPECT_EQ(rows.current().value().context.address, 8004U);
}

TEST_F(ListingViewTest, ALoopsBlockerLeadsToItsInstruction) {
    // From llvm-mc: a dls loop that adds to a zeroing load, then sums all lanes.
    open(
        "\xd3\x1c\x9b\x08\x43\xf0\x01\xe0\x22\xf0\x01\xe8\x04\x3a\x71\xfe\x4d\x0f"
        "\xb1\xec\x04\x1f\x21\xee\x45\x0f\xf9\xfe\x20\x0f\x0f\xf0\x0d\xc8\x20\x47"s);
    view.findChild<QPushButton*>("checkLoops")->click();
    finish();

    RowTable& loops = *view.findChild<RowTable*>("listingLoops");
    ASSERT_EQ(loops.rows().size(), 2U);
    EXPECT_EQ(loops.rows()[0].cells[0].text, "blocked");
    emit loops.chosen(1, false);
    EXPECT_EQ(rows.current().value().text, "vaddva.u32 r0, q0");
}

TEST_F(ListingViewTest, ATruncatedFileIsExplained) {
    open("\177ELF\2\1\1\0"s);

    EXPECT_TRUE(rows.visibleRows().empty());
    EXPECT_THAT(rows.message().toStdString(), testing::HasSubstr("ELF"));
}

TEST_F(WindowTest, UndoingAPortRestoresTheTextAndItsTarget) {
    paste("top: v_add_u32 v0, vcc, v1, v2 ; sum");
    choose({"&Instruction", "&Port Program To", "GCN", "GFX9"});
    EXPECT_THAT(line(), testing::StartsWith("top: v_add_co_u32"));

    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(line(), "top: v_add_u32 v0, vcc, v1, v2 ; sum");
    EXPECT_EQ(editor().buffer().homes().at(0)->label, "VI");
}

}  // namespace
}  // namespace isax::gui
