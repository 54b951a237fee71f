#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QMessageBox>
#include <QStandardPaths>

#include "app/gui/main_window.h"
#include "app/gui/widgets/strings.h"
#include "core/catalog/catalog.h"
#include "db/workspace.h"

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setApplicationName("isa-explorer");
    QApplication::setDesktopFileName("org.isa_explorer.IsaExplorer");
    QApplication::setApplicationVersion(ISAX_GUI_VERSION);
    QCommandLineParser arguments;
    arguments.setApplicationDescription("Assembly and its bits, side by side.");
    arguments.addPositionalArgument("files", "Assembly or binaries to open.", "[files...]");
    const QCommandLineOption definitions("definitions",
                                         "A folder of TOML that adds or overrides definitions.", "DIR");
    const QCommandLineOption workspaceFile(
        "workspace", "Keep tabs, bookmarks and settings in this file.", "FILE",
        QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/workspace.db");
    arguments.addOptions({definitions, workspaceFile});
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.process(application);

    const auto catalog = isax::Catalog::open(isax::Catalog::besideProgram());
    if (!catalog) {
        qCritical("isa-explorer: %s", catalog.error().c_str());
        QMessageBox::critical(nullptr, "ISA Explorer", isax::gui::asRichText(isax::gui::qt(catalog.error())));
        return 1;
    }
    isax::db::Workspace workspace(arguments.value(workspaceFile).toStdString());
    isax::gui::MainWindow window(*catalog, workspace);
    if (arguments.isSet(definitions))
        window.useDefinitions(QDir(arguments.value(definitions)).absolutePath());
    window.show();
    for (const QString& path : arguments.positionalArguments()) window.open(path);
    return QApplication::exec();
}
