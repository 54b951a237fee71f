#pragma once

#include <QPageLayout>
#include <string>

namespace isax {
struct Trace;
}

namespace isax::gui {

struct Theme;

/// An exported HTML page as the bytes of a PDF file, on A4.
std::string pdfOf(const std::string& html, QPageLayout::Orientation orientation);

/// The instruction's text above its bits, as the bytes of a PNG file.
std::string pngOf(const Theme& theme, const Trace& trace);

}  // namespace isax::gui
