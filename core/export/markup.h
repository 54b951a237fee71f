#pragma once

#include <string>
#include <string_view>

#include "core/editing/annotated.h"

// What the HTML and SVG exports share. The HTML is also well-formed XML.

namespace isax {

/// Safe in an element or a quoted attribute. What XML forbids becomes U+FFFD.
std::string escaped(std::string_view text);

/// A whole document with the style sheet; `body` is markup.
std::string htmlDocument(std::string_view title, std::string_view body);

struct TintColours {
    std::string_view fill;
    std::string_view ink;
};
TintColours coloursOf(Tint tint);

/// An `svg` element with the bits alone.
std::string svgBits(const Annotated& annotated);

}  // namespace isax
