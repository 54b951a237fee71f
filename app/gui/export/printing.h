#pragma once

#include <stop_token>
#include <string>

namespace isax {
struct Table;
struct Trace;
}  // namespace isax

namespace isax::gui {

struct Theme;

/// An exported HTML page as the bytes of a PDF file, on A4.
std::string pdfOf(const std::string& html);
/// On A4 sideways, or A3 for many columns, with the headings on every page.
std::string pdfOf(const Table& table, const std::stop_token& stop = {});

/// The instruction's text above its bits, as the bytes of a PNG file.
std::string pngOf(const Theme& theme, const Trace& trace);

}  // namespace isax::gui
