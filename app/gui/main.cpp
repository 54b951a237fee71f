#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>
#include <QScreen>
#include <QSettings>

#include "app/gui/main_window.h"
#include "app/gui/widgets/strings.h"
#include "core/catalog/catalog.h"

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setApplicationName("isa-explorer");
    QApplication::setApplicationVersion(ISAX_GUI_VERSION);
    QCommandLineParser arguments;
    arguments.setApplicationDescription("Assembly and its bits, side by side.");
    arguments.addPositionalArgument("file", "Assembly to open.", "[file]");
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.process(application);

    const auto catalog = isax::Catalog::open(isax::Catalog::besideProgram());
    if (!catalog) {
        qCritical("isa-explorer: %s", catalog.error().c_str());
        QMessageBox::critical(nullptr, "ISA Explorer", isax::gui::asRichText(isax::gui::qt(catalog.error())));
        return 1;
    }
    QSettings settings("isa-explorer", "isa-explorer");
    isax::gui::MainWindow window(*catalog, settings);
    window.resize(QSize(1440, 900).boundedTo(window.screen()->availableSize()));
    window.show();
    if (!arguments.positionalArguments().isEmpty()) window.open(arguments.positionalArguments().front());
    return QApplication::exec();
}
