#pragma once

#include <string>
#include <string_view>

#include "core/reference/page.h"
#include "core/reference/table.h"

namespace isax {

/// With spaces for control characters, which could drive the terminal or move the caret.
std::string printable(std::string_view text);
/// Of UTF-8 text.
size_t charactersIn(std::string_view text);

/// Aligned columns under a heading, one line a row.
std::string terminalTable(const Table& table, bool colour);

/// Prose is wrapped at `width`.
std::string terminalPage(const Page& page, size_t width, bool colour);

/// Goes on from column `indent`, where each further line starts too.
std::string wrapped(std::string_view text, size_t indent, size_t width);

}  // namespace isax
