#include <QAbstractTextDocumentLayout>
#include <QMenu>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTabBar>

#include "app/gui/reference/diagram_view.h"
#include "app/gui/reference/encodings_view.h"
#include "app/gui/reference/entry_list.h"
#include "app/gui/reference/filter_button.h"
#include "app/gui/reference/index_pane.h"
#include "app/gui/reference/page_text.h"
#include "app/gui/reference/page_view.h"
#include "app/gui/reference/reference_page.h"
#include "app/gui/reference/search_box.h"
#include "app/gui/workbench/card_column.h"
#include "app/gui/workbench/details_pane.h"
#include "app/gui/workbench/workbench_page.h"
#include "tests/app/gui/window_test.h"

namespace isax::gui {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

class Browsing : public WindowTest {
protected:
    template <typename Widget>
    Widget& the() {
        return *window.findChild<Widget*>();
    }

    void find(std::string_view words) {
        press(Qt::Key_K, Qt::ControlModifier);
        type(words);
        press(Qt::Key_Return);
    }

    std::string path() { return the<ReferencePage>().page().address.path(); }
    const Trace& example() { return the<EncodingsView>().current()->trace; }

    std::vector<std::string> listed() {
        std::vector<std::string> titles;
        for (const Entry& entry : the<IndexPane>().list().entries()) titles.push_back(entry.title);
        return titles;
    }

    void clickTab(const QWidget& within, const QString& title) {
        for (const QTabBar* tabs : within.findChildren<QTabBar*>()) {
            for (int tab = 0; tab < tabs->count(); ++tab) {
                if (tabs->tabText(tab) == title) return click(*tabs, tabs->tabRect(tab));
            }
        }
        FAIL() << "No tab " << title.toStdString();
    }

    void clickText(const PageText& text, const QString& words) {
        QTextCursor cursor = text.document()->find(words);
        ASSERT_FALSE(cursor.isNull()) << words.toStdString();
        cursor.setPosition(cursor.selectionStart() + 2);
        click(*text.viewport(), text.cursorRect(cursor));
    }

    void filter(const QString& title, const QString& value) {
        const auto buttons = window.findChildren<FilterButton*>();
        FilterButton* button = *std::ranges::find(buttons, title, &QWidget::accessibleName);
        click(*button, button->rect());
        QMenu* menu = button->findChildren<QMenu*>().back();
        const auto actions = menu->actions();
        const auto action = std::ranges::find(actions, value, &QAction::text);
        ASSERT_NE(action, actions.end()) << value.toStdString();
        menu->setActiveAction(*action);
        QTest::keyClick(menu, Qt::Key_Return);
        settle();
    }

    void revealDiagram() {
        the<PageView>().verticalScrollBar()->setValue(the<EncodingsView>().y());
        settle();
    }
};

TEST_F(Browsing, SearchOpensAPageAndNothingIsBuiltBefore) {
    EXPECT_EQ(window.findChild<ReferencePage*>(), nullptr);
    find("V_MOV_B32");
    EXPECT_TRUE(the<ReferencePage>().isVisible());
    EXPECT_EQ(path(), "instruction/v_mov_b32");
    find("v_mul_lo_u32");
    EXPECT_EQ(path(), "instruction/v_mul_lo_u32");
    EXPECT_EQ(window.size(), QSize(1280, 720));
}

TEST_F(Browsing, AFruitlessSearchOpensNothingAndEscapeReturnsToTheEditor) {
    find("\"*(zzqqzzqq");
    EXPECT_EQ(window.findChild<ReferencePage*>(), nullptr);
    press(Qt::Key_Escape);
    EXPECT_TRUE(editor().hasFocus());
    EXPECT_FALSE(the<EntryList>().isVisible());
}

TEST_F(Browsing, AClickOpensASearchResult) {
    press(Qt::Key_K, Qt::ControlModifier);
    type("s_mov");
    const EntryList& results = the<EntryList>();
    const std::string second = results.entries().at(1).address.path();
    click(*results.viewport(), results.visualRect(results.model()->index(1, 0)));
    ASSERT_NE(window.findChild<ReferencePage*>(), nullptr);
    EXPECT_EQ(path(), second);
}

TEST_F(Browsing, LinksLeadOnAndHistoryRestoresThePlace) {
    find("v_mov_b32");
    clickText(*the<PageView>().findChild<PageText*>(), "VOP1 0x01");
    EXPECT_EQ(path(), "format/VOP1");
    the<PageView>().verticalScrollBar()->setValue(120);
    press(Qt::Key_Left, Qt::AltModifier);
    EXPECT_EQ(path(), "instruction/v_mov_b32");
    press(Qt::Key_Right, Qt::AltModifier);
    press(Qt::Key_Right, Qt::AltModifier);
    EXPECT_EQ(path(), "format/VOP1");
    EXPECT_EQ(the<PageView>().verticalScrollBar()->value(), 120);
}

TEST_F(Browsing, AnOperandOfTheDiagramLeadsToItsClass) {
    find("v_mov_b32");
    revealDiagram();
    const Annotated annotated = annotate(example());
    click(the<DiagramView>(), the<DiagramView>().text().boxOf(annotated.text.at(1)));
    EXPECT_EQ(path(), "class/VGPR_32");
}

TEST_F(Browsing, FiltersCombine) {
    press(Qt::Key_2, Qt::AltModifier);
    type("sub");
    EXPECT_THAT(listed(), Contains("s_sub_u32"));
    filter("Format", "VOP2");
    EXPECT_THAT(listed(), Not(Contains("s_sub_u32")));
    EXPECT_THAT(listed(), Contains("v_sub_f16"));
    filter("Target", "SI");
    EXPECT_THAT(listed(), Not(Contains("v_sub_f16")));
    EXPECT_THAT(listed(), Contains("v_sub_f32"));
    filter("Traits", "Tail predicable");
    EXPECT_THAT(listed(), testing::IsEmpty());
}

TEST_F(Browsing, ArrowsInTheFilterOpenPagesAndConceptsAreListed) {
    press(Qt::Key_2, Qt::AltModifier);
    type("s_mov_b");
    press(Qt::Key_Down);
    EXPECT_EQ(path(), "instruction/s_mov_b32");
    press(Qt::Key_A, Qt::ControlModifier);
    type("vop2");
    clickTab(the<IndexPane>(), "Concepts");
    EXPECT_THAT(listed(), Contains("VOP2"));
}

TEST_F(Browsing, BookmarksAreListedAndKept) {
    find("s_nop");
    press(Qt::Key_D, Qt::ControlModifier);
    clickTab(the<IndexPane>(), "Bookmarks");
    EXPECT_THAT(listed(), testing::ElementsAre("s_nop"));
    EXPECT_TRUE(Bookmarks(workspace).contains({Address::Kind::Instruction, "s_nop"}));
    press(Qt::Key_D, Qt::ControlModifier);
    EXPECT_THAT(listed(), testing::IsEmpty());
}

TEST_F(Browsing, F1GoesToTheEncodingAtTheCursorAndBackWithoutTouchingTheText) {
    paste("v_mov_b32_dpp v5, v4 row_shr:1");
    press(Qt::Key_F1);
    EXPECT_EQ(path(), "instruction/v_mov_b32");
    EXPECT_THAT(example().text, HasSubstr("v_mov_b32_dpp"));
    the<PageView>().setFocus();
    press(Qt::Key_Z, Qt::ControlModifier);
    press(Qt::Key_V, Qt::ControlModifier);
    press(Qt::Key_F1);
    EXPECT_TRUE(editor().hasFocus());
    EXPECT_EQ(editor().toPlainText(), "v_mov_b32_dpp v5, v4 row_shr:1");
}

TEST_F(Browsing, F1HelpsWithALineThatDoesNotAssemble) {
    paste("s_mov_b64 v0,");
    press(Qt::Key_F1);
    EXPECT_EQ(path(), "instruction/s_mov_b64");
}

TEST_F(Browsing, TryPutsTheChosenExampleInANewTabBesideTheUsersText) {
    paste("s_nop 3");
    find("v_mul_lo_u32");
    revealDiagram();
    clickTab(the<EncodingsView>(), "SI");
    const Trace chosen = example();
    press(Qt::Key_Return, Qt::ControlModifier);
    EXPECT_EQ(editor().buffer().chosen()->label, "SI");
    EXPECT_EQ(shown("SI").bytes, chosen.bytes);
    press(Qt::Key_W, Qt::ControlModifier);
    EXPECT_EQ(line(), "s_nop 3");
}

TEST_F(Browsing, HoveringAMnemonicOnAnyLineShowsItsSummary) {
    paste("s_endpgm\ns_nop 0");
    hover(*editor().viewport(), editor().boxOf(0, {0, 8}));
    const std::string summary = test::shippedCatalog().summaryOf("s_endpgm");
    ASSERT_FALSE(summary.empty());
    EXPECT_THAT(status(), HasSubstr(summary));
}

TEST_F(Browsing, TheDescriptionTabIsSelectableAndLeadsToThePage) {
    paste("s_nop 0");
    the<CardColumn>().ensureWidgetVisible(&the<DetailsPane>());
    clickTab(the<DetailsPane>(), "Description");
    PageText& text = the<PageText>();
    text.setFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_C, Qt::ControlModifier);
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(), HasSubstr("Open in the Reference"));
    the<CardColumn>().verticalScrollBar()->setValue(the<CardColumn>().verticalScrollBar()->maximum());
    clickText(text, "Open in the Reference");
    ASSERT_NE(window.findChild<ReferencePage*>(), nullptr);
    EXPECT_EQ(path(), "instruction/s_nop");
}

TEST_F(Browsing, EveryTabFitsTheLeastWindowAndFileOffersExports) {
    for (const auto& [key, name] :
         {std::pair(Qt::Key_3, "OpcodeMapPage"), std::pair(Qt::Key_4, "ComparePage"),
          std::pair(Qt::Key_5, "SqlPage"), std::pair(Qt::Key_2, "ReferencePage")}) {
        press(key, Qt::AltModifier);
        const auto* pages = qobject_cast<QStackedWidget*>(the<DocumentTabs>().parent());
        EXPECT_THAT(pages->currentWidget()->metaObject()->className(), HasSubstr(name));
        EXPECT_EQ(window.size(), QSize(1280, 720)) << name;
    }
    const auto menus = window.findChildren<QMenu*>();
    QMenu* exports = *std::ranges::find(menus, "&Export", &QMenu::title);
    exports->popup({});
    EXPECT_FALSE(exports->isEmpty());
}

TEST_F(Browsing, MarkupStaysText) {
    PageText text(window.theme());
    text.setBlocks(std::array<Page::Block, 1>{Page::Paragraph{{{"a <b> &amp; c"}}}});
    EXPECT_EQ(text.toPlainText(), "a <b> &amp; c");
}

}  // namespace
}  // namespace isax::gui
