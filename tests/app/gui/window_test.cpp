#include "tests/app/gui/window_test.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>
#include <QTabBar>

#include "app/gui/examples.h"
#include "app/gui/widgets/row_table.h"
#include "app/gui/widgets/target_bar.h"
#include "app/gui/workbench/card_column.h"
#include "app/gui/workbench/details_pane.h"
#include "app/gui/workbench/loops_pane.h"

namespace isax::gui {

void WindowTest::choose(const QStringList& path) {
    QList<QAction*> actions = window.menuBar()->actions();
    for (const QString& title : path) {
        const auto found = std::ranges::find(
            actions, title, [](const QAction* action) { return action->text().section('\t', 0, 0); });
        ASSERT_NE(found, actions.end()) << title.toStdString();
        QMenu* menu = (*found)->menu();
        if (menu == nullptr) {
            (*found)->trigger();
            return settle();
        }
        emit menu->aboutToShow();
        actions = menu->actions();
    }
}

void WindowTest::writeFor(const QString& label) {
    auto* box = document().findChild<QComboBox*>("writtenFor");
    for (int left = box->count(); left > 0 && box->currentText() != label; --left)
        QTest::keyClick(box, Qt::Key_Down);
    settle();
}

void WindowTest::showTarget(const QString& label) {
    for (const QPushButton* button : window.findChild<TargetBar*>()->findChildren<QPushButton*>()) {
        if (button->text() == label) click(*button, button->rect());
    }
}

void WindowTest::openDetails(const QString& title) {
    auto& details = *document().findChild<DetailsPane*>();
    auto& tabs = *details.findChild<QTabBar*>();
    const auto reveal = [&](QWidget& widget) {
        document().findChild<CardColumn*>()->ensureWidgetVisible(&widget);
        settle();
    };
    reveal(tabs);
    for (int tab = 0; tab < tabs.count(); ++tab) {
        if (tabs.tabText(tab) == title) click(tabs, tabs.tabRect(tab));
    }
    reveal(details);
}

void WindowTest::pasteExample(const QString& title) {
    for (const Example& example : examples()) {
        if (example.title.contains(title)) paste(example.text);
    }
}

bool WindowTest::verdictBecomes(const QString& verdict) {
    const auto& table = *document().findChild<LoopsPane*>()->findChild<RowTable*>();
    const bool came = QTest::qWaitFor(
        [&] {
            return table.isVisible() && !table.rows().empty() && table.rows()[0].cells[0].text == verdict;
        },
        kPatience);
    settle();
    return came;
}

void WindowTest::answerNextDialog(const std::string& fileName, const std::function<void()>& open) {
    QTimer answering;
    QObject::connect(&answering, &QTimer::timeout, [&] {
        auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr) return;
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(qt(scratch.path(fileName)));
        static_cast<QDialog*>(dialog)->accept();
    });
    answering.start(1);
    open();
}

void WindowTest::photograph(const char* variable, const std::string& name) {
    constexpr int kUntilProblemsAreListed = 400;
    if (qEnvironmentVariableIsEmpty(variable)) return;
    QTest::qWait(kUntilProblemsAreListed);
    EXPECT_TRUE(window.grab().save(qEnvironmentVariable(variable) + '/' + qt(name) + ".png"));
}

}  // namespace isax::gui
