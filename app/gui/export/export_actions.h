#pragma once

#include <functional>
#include <vector>

class QMenu;
class QWidget;

// Each export asks for a file and a format, and reports a failure in a message box.

namespace isax {
class Reference;
struct LanePicture;
struct Page;
struct Table;
struct Target;
struct Trace;
}  // namespace isax

namespace isax::gui {

struct Theme;

/// CSV, JSON, Markdown, SQLite, HTML or PDF.
void exportTable(QWidget* parent, const Table& table);
/// SVG, or PNG in the theme's colours.
void exportDiagram(QWidget* parent, const Theme& theme, const Trace& trace);
/// SVG.
void exportLanes(QWidget* parent, const LanePicture& picture);
/// HTML or PDF.
void exportPage(QWidget* parent, const Page& page);

/// Adds every named table, limited to the targets that `shown` gives, and each target's manual, C header and
/// LLVM test file. The reference must outlive the menu.
void addExportMenu(QMenu& menu, const Reference& reference,
                   const std::function<std::vector<const Target*>()>& shown);

}  // namespace isax::gui
