#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/codec/trace.h"
#include "core/lanes/lanes.h"
#include "core/reference/address.h"

namespace isax {

/// Plain text in one style. Whoever renders it escapes it.
struct Run {
    enum class Style : uint8_t { Plain, Code, Quiet, Added, Changed };

    std::string text;
    Style style = Style::Plain;  ///< Added and Changed are code that differs from the generation before.
    std::optional<Address> link;
};
using RichText = std::vector<Run>;

std::string plainText(const RichText& text);

/// What the window, the terminal and the exported manual all render.
struct Page {
    struct Heading {
        std::string text;
    };
    struct Paragraph {
        RichText text;
        bool callout = false;  ///< An erratum or another warning.
    };
    struct Listing {
        std::string text;  ///< Pseudo-code or assembly, on several lines.
    };
    struct Grid {
        std::vector<std::string> columns;
        std::vector<std::vector<RichText>> rows;
    };
    /// An example of each encoding, to be shown with its diagram and operands.
    struct Encodings {
        struct Example {
            std::string label;   ///< "e32", "dpp"; unique within its target.
            std::string source;  ///< One line that assembles alone, with any block around the instruction.
            Trace trace;
            Grid operands;
        };
        std::vector<Example> examples;  ///< Target by target, oldest first.
    };
    /// What one example does to lanes. Its trace gives the picture under other options.
    struct Lanes {
        Trace trace;
        LanePicture picture;
    };
    using Block = std::variant<Heading, Paragraph, Listing, Grid, Encodings, Lanes>;

    Address address;
    std::string title;
    std::string summary;
    std::vector<std::string> badges;  ///< The category, then traits.
    std::vector<Block> blocks;
};

}  // namespace isax
