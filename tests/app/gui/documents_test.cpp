#include <QMimeData>

#include "app/gui/documents/document_tabs.h"
#include "app/gui/widgets/notice_bar.h"
#include "tests/app/gui/window_test.h"

namespace isax::gui {
namespace {

using Documents = WindowTest;

TEST_F(Documents, UnsavedTabsOutliveTheWindow) {
    paste("s_nop 7");
    press(Qt::Key_N, Qt::ControlModifier);
    paste("s_nop 8");
    ASSERT_TRUE(window.close());

    const MainWindow next(test::shippedCatalog(), workspace);
    const auto records = next.findChild<DocumentTabs*>()->records();
    ASSERT_EQ(records.size(), 2U);
    EXPECT_EQ(records[0].text, "s_nop 7");
    EXPECT_EQ(records[1].text, "s_nop 8");
}

TEST_F(Documents, AFileDroppedOnTheEditorOpens) {
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(qt(scratch.write("dropped.s", "s_nop 2\n")))});
    QDragEnterEvent enter({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QDropEvent drop({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(editor().viewport(), &enter);
    QApplication::sendEvent(editor().viewport(), &drop);
    settle();
    EXPECT_EQ(line(), "s_nop 2");
    EXPECT_THAT(workspace.recentFiles(), testing::ElementsAre(testing::EndsWith("dropped.s")));
}

TEST_F(Documents, DefinitionsReloadOnSaveAndAMistakeKeepsTheLastGoodOnes) {
    qputenv("XDG_CACHE_HOME", scratch.path("cache").c_str());
    const test::Scratch folder;
    paste("s_nop 5");
    folder.write("mine.toml", "architecture = 'amdgpu'\ntarget.mine.starts_from = 'vi'");
    window.useDefinitions(qt(folder.path()));
    ASSERT_TRUE(QTest::qWaitFor([&] { return window.catalog().findTarget("mine") != nullptr; }, kPatience));
    settle();
    EXPECT_EQ(line(), "s_nop 5");

    folder.write("mine.toml", "architecture = 'amdgpu'\n[oops");
    const auto told = [&] {
        return std::ranges::any_of(window.findChildren<NoticeBar*>(),
                                   [](const NoticeBar* bar) { return bar->text().contains("mine.toml:2:"); });
    };
    EXPECT_TRUE(QTest::qWaitFor(told, kPatience));
    EXPECT_NE(window.catalog().findTarget("mine"), nullptr);
}

}  // namespace
}  // namespace isax::gui
