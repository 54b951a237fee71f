#include <gmock/gmock.h>
#include <qtest_widgets.h>
#include <qtestkeyboard.h>

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTimer>

#include "app/gui/compare/compare_page.h"
#include "app/gui/examples.h"
#include "app/gui/export/export_actions.h"
#include "app/gui/export/printing.h"
#include "app/gui/opcode_map/opcode_map_page.h"
#include "app/gui/sql/sql_page.h"
#include "app/gui/widgets/row_table.h"
#include "tests/support/scratch.h"
#include "tests/support/shipped.h"

namespace isax::gui {
namespace {

using testing::HasSubstr;

template <typename Widget>
Widget& control(QWidget& page, const char* name) {
    for (Widget* widget : page.findChildren<Widget*>()) {
        if (widget->accessibleName() == name) return *widget;
    }
    throw std::runtime_error(std::string("no control is named ") + name);
}

class CatalogPages : public testing::Test {
protected:
    template <typename Shown>
    void show(Shown& page) {
        QObject::connect(&page, &Shown::opened, [this](const Address& address) { opened = address.name; });
        QObject::connect(&page, &Shown::status, [this](const QString& text) { status = text.toStdString(); });
        page.resize(1280, 720);
        page.show();
        ASSERT_TRUE(QTest::qWaitForWindowActive(&page));
    }

    static void ask(SqlPage& page, const QString& sql) {
        auto& editor = control<QPlainTextEdit>(page, "Query");
        editor.setPlainText(sql);
        editor.setFocus();
        QTest::keyClick(page.windowHandle(), Qt::Key_Return, Qt::ControlModifier);
    }

    static bool finishes(const SqlPage& page) {
        return QTest::qWaitFor([&] { return !page.isRunning(); });
    }

    /// Answers the file dialog with `path`. Returns the error that was shown, if any.
    static std::string exportTo(const std::string& path, const Table& table) {
        std::string error;
        QTimer user;
        user.callOnTimeout([&] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                error = box->text().toStdString();
                box->accept();
            } else if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                dialog->findChild<QLineEdit*>("fileNameEdit")->setText(qt(path));
                static_cast<QDialog*>(dialog)->accept();
            }
        });
        user.start(10);
        exportTable(nullptr, table);
        return error;
    }

    Theme theme;
    Reference reference{test::shippedCatalog()};
    std::string opened;
    std::string status;
};

TEST_F(CatalogPages, TheMapIsWalkedWithTheKeyboard) {
    OpcodeMapPage page(theme, reference);
    show(page);
    control<QComboBox>(page, "Target").setCurrentText("VI");
    control<QComboBox>(page, "Format").setCurrentText("SOP1");
    control<QComboBox>(page, "Show").setCurrentText("Changes from SI");
    auto& grid = control<QTableView>(page, "Opcodes");
    grid.setCurrentIndex(grid.model()->index(1, 0));
    QTest::keyClick(&grid, Qt::Key_Right);
    EXPECT_THAT(status, HasSubstr("from 0x04"));
    QTest::keyClick(&grid, Qt::Key_Return);
    EXPECT_EQ(opened, "s_mov_b64");
}

TEST_F(CatalogPages, AComparisonStartsFromTheShownTargetsAndOpensById) {
    ComparePage page(theme, reference);
    page.showTargets({&test::shipped("vi").target(), &test::shipped("gfx9").target()});
    show(page);
    control<QLineEdit>(page, "Filter").setText("V_ADDC_U32");
    auto& table = control<RowTable>(page, "Changes");
    table.setCurrentIndex(table.model()->index(0, 0));
    QTest::keyClick(&table, Qt::Key_Return);
    EXPECT_EQ(opened, "v_addc_co_u32");
}

TEST_F(CatalogPages, AnEndlessQueryIsCancelledAndTheNextOneRuns) {
    const test::Scratch folder;
    db::Workspace workspace(folder.path("workspace.db"));
    SqlPage page(theme, reference, workspace);
    show(page);
    ask(page, "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n");
    EXPECT_TRUE(page.isRunning());
    QTest::keyClick(page.windowHandle(), Qt::Key_Escape);
    ASSERT_TRUE(finishes(page));
    EXPECT_THAT(status, HasSubstr("cancel"));
    ask(page, "SELECT 6 * 7");
    ASSERT_TRUE(finishes(page));
    EXPECT_EQ(control<QTableView>(page, "Result").model()->index(0, 0).data().toInt(), 42);
}

TEST_F(CatalogPages, EverySampleQueryRuns) {
    const test::Scratch folder;
    db::Workspace workspace(folder.path("workspace.db"));
    SqlPage page(theme, reference, workspace);
    show(page);
    const std::vector<Example> samples = examples(":/queries");
    ASSERT_FALSE(samples.empty());
    for (const Example& sample : samples) {
        ask(page, sample.text);
        ASSERT_TRUE(finishes(page));
        EXPECT_GT(control<QTableView>(page, "Result").model()->rowCount(), 0) << status;
    }
}

TEST_F(CatalogPages, TheTypedSuffixChoosesTheFormat) {
    const test::Scratch folder;
    const Table table{"t", {"n"}, {{int64_t{7}}}};
    EXPECT_EQ(exportTo(folder.path("plain"), table), "");
    EXPECT_THAT(folder.read("plain.csv"), testing::MatchesRegex("n\r?\n7\r?\n"));
    EXPECT_EQ(exportTo(folder.path("print.PDF"), table), "");
    EXPECT_THAT(folder.read("print.PDF"), testing::StartsWith("%PDF-"));
}

TEST_F(CatalogPages, AFailedExportSaysWhy) {
    const test::Scratch folder;
    const Table table{"t", {"n"}, {100'001, {int64_t{7}}}};
    EXPECT_THAT(exportTo(folder.path("long.pdf"), table), HasSubstr("at most 100000 cells"));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST_F(CatalogPages, APictureHasTheThemesGround) {
    const Theme dark(true);
    const QImage image =
        QImage::fromData(QByteArray::fromStdString(pngOf(dark, test::traceOf("vi", "s_nop 0"))));
    EXPECT_EQ(image.pixelColor(0, 0), dark.surface);
}

}  // namespace
}  // namespace isax::gui
