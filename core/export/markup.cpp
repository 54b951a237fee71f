#include "core/export/markup.h"

#include <fmt/core.h>

#include <array>
#include <bit>

namespace isax {
namespace {

// Plain selectors and literal colours, which Qt's rich text also understands when it makes a PDF.
constexpr std::string_view kStyle = R"(
body { margin: 0; background: #ffffff; color: #1b2230; font-family: Inter, system-ui, sans-serif; font-size: 14px; font-variant-ligatures: none; }
main { padding: 28px 36px 64px; line-height: 1.5; }
main.pages { max-width: 980px; margin: 0 auto; }
h1 { font-size: 24px; margin: 0 0 4px; }
h2 { font-size: 15px; margin: 26px 0 6px; }
p { margin: 8px 0; }
a { color: #1f4fc8; text-decoration: none; }
a:hover { text-decoration: underline; }
code, pre, .code { font-family: 'JetBrains Mono', ui-monospace, Menlo, Consolas, monospace; font-size: 13px; }
h1 code { font-size: 24px; }
pre { background: #f3f5f8; border-radius: 6px; padding: 10px 14px; margin: 10px 0; overflow-x: auto; }
table { border-collapse: collapse; width: 100%; margin: 8px 0; }
th, td { text-align: left; vertical-align: top; padding: 5px 16px 5px 0; border-bottom: 1px solid #e7eaf0; }
th { color: #626d83; font-size: 12px; font-weight: 600; white-space: nowrap; }
table.data th { position: sticky; top: 0; background: #f3f5f8; padding: 8px 10px; }
table.data td { padding: 5px 10px; }
table.data tr:hover { background: #f0f4fe; }
td.code { white-space: nowrap; }
td.prose { white-space: pre-wrap; min-width: 26em; }
th.number, td.number { text-align: right; }
.quiet { color: #626d83; }
.summary { font-size: 16px; margin: 0 0 12px; }
.badge { background: #eceef3; color: #4a5468; border-radius: 10px; padding: 2px 9px; font-size: 11px; font-weight: 500; vertical-align: middle; white-space: nowrap; }
.added, .changed, .example code span { border-radius: 3px; padding: 1px 3px; }
.added { background: #d9f4e2; color: #146c3a; }
.changed { background: #ffeec5; color: #875800; }
.callout { background: #fff8e6; border-left: 3px solid #e0a526; border-radius: 4px; padding: 8px 12px; }
.example { border: 1px solid #dce0e8; border-radius: 8px; padding: 6px 16px; margin: 12px 0; break-inside: avoid; }
.example table { font-size: 13px; }
.example tr:last-child td { border-bottom: 0; }
.label { color: #1f4fc8; background: #e4ecff; border-radius: 5px; padding: 2px 8px; margin-right: 6px; font-size: 12px; font-weight: 600; }
.bytes { float: right; color: #626d83; }
svg { display: block; max-width: 100%; height: auto; }
article + article, header + article { border-top: 1px solid #dce0e8; margin-top: 36px; padding-top: 28px; }
nav { position: fixed; top: 0; bottom: 0; width: 250px; overflow-y: auto; padding: 16px; background: #f3f5f8; border-right: 1px solid #dce0e8; }
nav summary { cursor: pointer; padding: 4px 0; font-size: 13px; font-weight: 600; }
nav a { display: block; padding: 2px 0 2px 14px; font-size: 12px; overflow: hidden; text-overflow: ellipsis; }
nav + div { margin-left: 283px; }
nav + div article { content-visibility: auto; contain-intrinsic-size: auto 1400px; }
@media print { nav { display: none; } nav + div { margin-left: 0; } nav + div article { content-visibility: visible; } }
)";

/// The length of the UTF-8 character that starts `text`; zero if it is malformed or XML forbids it.
size_t characterLength(std::string_view text) {
    const auto lead = static_cast<uint8_t>(text.front());
    if (lead < 0x80) return lead >= ' ' || lead == '\t' || lead == '\n' || lead == '\r' ? 1 : 0;
    const auto length = static_cast<size_t>(std::countl_one(lead));
    if (length < 2 || length > 4 || length > text.size()) return 0;
    uint32_t point = lead & (0x7fU >> length);
    for (const char byte : text.substr(1, length - 1)) {
        if ((static_cast<uint8_t>(byte) & 0xc0U) != 0x80) return 0;
        point = (point << 6) | (static_cast<uint8_t>(byte) & 0x3fU);
    }
    constexpr std::array<uint32_t, 5> kLeast{0, 0, 0x80, 0x800, 0x10000};
    const bool forbidden = (point >= 0xd800 && point <= 0xdfff) || point == 0xfffe || point == 0xffff;
    return point < kLeast[length] || point > 0x10ffff || forbidden ? 0 : length;
}

std::string_view entityOf(char c) {
    switch (c) {
        case '&':
            return "&amp;";
        case '<':
            return "&lt;";
        case '>':
            return "&gt;";
        case '"':
            return "&quot;";
        default:
            return {};
    }
}

}  // namespace

std::string escaped(std::string_view text) {
    std::string out;
    while (!text.empty()) {
        const size_t length = characterLength(text);
        const std::string_view replacement = length == 0 ? "\xef\xbf\xbd" : entityOf(text.front());
        out += replacement.empty() ? text.substr(0, length) : replacement;
        text.remove_prefix(std::max<size_t>(length, 1));
    }
    return out;
}

std::string htmlDocument(std::string_view title, std::string_view body) {
    return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8"/>
<meta name="viewport" content="width=device-width, initial-scale=1"/>
<title>{}</title>
<style>{}</style>
</head>
<body>
{}</body>
</html>
)",
                       escaped(title), kStyle, body);
}

TintColours coloursOf(Tint tint) {
    constexpr std::array<TintColours, kTintCount> kColours{{{"#e7eaf0", "#626d83"},
                                                            {"#dcd1fb", "#5b34c2"},
                                                            {"#ffdcb8", "#a04e00"},
                                                            {"#c2e4fb", "#0b63a5"},
                                                            {"#c5eed4", "#14713d"},
                                                            {"#fbd0e3", "#a82763"},
                                                            {"#bfeeea", "#0b6e69"},
                                                            {"#f5ecb4", "#776300"}}};
    return kColours[static_cast<size_t>(tint)];
}

}  // namespace isax
