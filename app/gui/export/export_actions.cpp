#include "app/gui/export/export_actions.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QRegularExpression>

#include "app/gui/export/printing.h"
#include "app/gui/widgets/await.h"
#include "app/gui/widgets/strings.h"
#include "app/gui/widgets/target_choice.h"
#include "core/export/exports.h"
#include "core/input/file.h"
#include "core/lanes/lanes.h"
#include "core/reference/reference.h"

namespace isax::gui {
namespace {

struct Choice {
    QString title;
    QString suffix;
    std::function<std::string(const std::stop_token&)> contents;

    [[nodiscard]] QString filter() const { return title + " (*." + suffix + ')'; }
};

std::expected<void, std::string> write(QWidget* parent, const QString& path, const Choice& choice) {
    std::expected<void, std::string> written;
    try {
        await(parent, QObject::tr("Exporting…"), [&](const std::stop_token& stop) {
            return
                [&, contents = choice.contents(stop)] { written = writeFile(path.toStdString(), contents); };
        });
    } catch (const std::exception& error) {
        return std::unexpected(error.what());
    }
    return written;
}

void offer(QWidget* parent, std::string_view name, const std::vector<Choice>& choices) {
    QFileDialog dialog(parent, QObject::tr("Export"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    QStringList filters;
    for (const Choice& choice : choices) filters.append(choice.filter());
    dialog.setNameFilters(filters);
    const auto selected = [&]() -> const Choice& {
        return choices[std::max<qsizetype>(filters.indexOf(dialog.selectedNameFilter()), 0)];
    };
    // The dialog adds the suffix itself, so that it asks before replacing the file that is really written.
    dialog.setDefaultSuffix(selected().suffix);
    QObject::connect(&dialog, &QFileDialog::filterSelected,
                     [&] { dialog.setDefaultSuffix(selected().suffix); });
    dialog.selectFile(qt(name).replace(QRegularExpression(R"([^\w-]+)"), "-"));
    if (dialog.exec() != QDialog::Accepted) return;

    const QString path = dialog.selectedFiles().front();
    const auto typed = std::ranges::find(choices, QFileInfo(path).suffix().toLower(), &Choice::suffix);
    if (const auto written = write(parent, path, typed != choices.end() ? *typed : selected()); !written) {
        QMessageBox::critical(parent, QObject::tr("Export"),
                              asRichText(QObject::tr("Nothing was exported: %1").arg(qt(written.error()))));
    }
}

std::string printedTable(const Table& table, const std::stop_token& stop) {
    constexpr size_t kMostCells = 100'000;
    if (table.rows.size() * table.columns.size() > kMostCells) {
        throw std::length_error("a PDF holds at most " + std::to_string(kMostCells) +
                                " cells; choose fewer rows or another format");
    }
    return pdfOf(table, stop);
}

}  // namespace

void exportTable(QWidget* parent, const Table& table) {
    const auto as = [&](TableFormat format) {
        return [&table, format](auto&&) { return formatTable(table, format); };
    };
    offer(parent, table.name,
          {{"CSV", "csv", as(TableFormat::Csv)},
           {"JSON", "json", as(TableFormat::Json)},
           {"Markdown", "md", as(TableFormat::Markdown)},
           {"SQLite", "db", as(TableFormat::Sqlite)},
           {"HTML", "html", as(TableFormat::Html)},
           {"PDF", "pdf", [&](const std::stop_token& stop) { return printedTable(table, stop); }}});
}

void exportDiagram(QWidget* parent, const Theme& theme, const Trace& trace) {
    offer(parent, trace.id.empty() ? "bits" : trace.id,
          {{"SVG", "svg", [&](auto&&) { return svgDiagram(trace); }},
           {"PNG", "png", [&](auto&&) { return pngOf(theme, trace); }}});
}

void exportLanes(QWidget* parent, const LanePicture& picture) {
    offer(parent, "lanes", {{"SVG", "svg", [&](auto&&) { return svgPicture(picture); }}});
}

void exportPage(QWidget* parent, const Page& page) {
    offer(parent, page.address.name,
          {{"HTML", "html", [&](auto&&) { return htmlPage(page); }},
           {"PDF", "pdf", [&](auto&&) { return pdfOf(htmlPage(page)); }}});
}

void addExportMenu(QMenu& menu, const Reference& reference,
                   const std::function<std::vector<const Target*>()>& shown) {
    const auto window = [&menu] {
        QWidget* owner = &menu;
        while (qobject_cast<QMenu*>(owner) != nullptr) owner = owner->parentWidget();
        return owner;
    };
    for (const std::string& name : Reference::tableNames()) {
        menu.addAction(capitalized(asButtonText(name)).replace('-', ' ') + QStringLiteral("…"), &menu,
                       [=, &reference] { exportTable(window(), reference.table(name, shown()).value()); });
    }
    menu.addSeparator();
    addTargetActions(*menu.addMenu(QObject::tr("Decode Table")), reference.catalog().targets(),
                     [=, &reference](const Target& target) {
                         exportTable(window(), decodeTable(reference.catalog().isa(target)));
                     });
    const auto addForTargets = [&](const QString& title, const QString& suffix,
                                   const std::function<std::string(const Target&)>& contents) {
        addTargetActions(*menu.addMenu(title), reference.catalog().targets(), [=](const Target& target) {
            offer(window(), target.name, {{title, suffix, [&](auto&&) { return contents(target); }}});
        });
    };
    addForTargets(QObject::tr("Manual"), "html",
                  [&](const Target& target) { return htmlManual(reference, target); });
    addForTargets(QObject::tr("C Header"), "h",
                  [&](const Target& target) { return cHeader(reference.catalog().isa(target)); });
    addForTargets(QObject::tr("LLVM Test File"), "s",
                  [&](const Target& target) { return llvmTestFile(reference.catalog().isa(target)); });
}

}  // namespace isax::gui
