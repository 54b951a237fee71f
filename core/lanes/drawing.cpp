#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "core/export/markup.h"
#include "core/export/terminal_text.h"
#include "core/lanes/lanes.h"

namespace isax {
namespace {

constexpr std::string_view kMuted = "#626d83";
constexpr unsigned kLanesPerLine = 16;
constexpr size_t kWidth = 96;

std::string svgBox(const LaneLayout::Box& box) {
    std::string outline = box.hollow ? R"( stroke="#b4bccb")" : "";
    if (box.undefined)
        outline = fmt::format(R"( stroke="{}" stroke-dasharray="3 2")", coloursOf(Tint::Modifier).ink);
    return fmt::format(
        R"(<rect x="{}" y="{}" width="{}" height="{}" rx="4" fill="{}"{}/><text x="{}" y="{}"{}>{}</text>)",
        box.x, box.y, box.width, box.height, box.hollow ? "#ffffff" : coloursOf(box.tint).fill, outline,
        box.x + box.width / 2, box.y + box.height / 2 + 4,
        box.tint == Tint::Plain ? "" : R"( fill="#1b2230")", escaped(box.label));
}

std::string svgLayout(const LaneLayout& layout) {
    std::string out = R"(<g fill="none" stroke-opacity="0.7">)";
    for (const LaneLayout::Curve& curve : layout.curves) {
        out += fmt::format(R"(<path d="M{0} {1}C{0} {4} {2} {4} {2} {3}" stroke="{5}"/>)", curve.x1, curve.y1,
                           curve.x2, curve.y2, (curve.y1 + curve.y2) / 2, coloursOf(curve.tint).ink);
    }
    out += "</g>";
    for (const LaneLayout::Box& box : layout.boxes) out += svgBox(box);
    for (const LaneLayout::Caption& caption : layout.captions) {
        out +=
            fmt::format(R"(<text x="{}" y="{}">{}</text>)", caption.x, caption.y + 4, escaped(caption.text));
    }
    return out;
}

std::string textOfWave(const LanePicture::Row& row) {
    std::string out;
    for (const LanePicture::Cell& cell : row.cells) {
        if (cell.column % kLanesPerLine == 0)
            out += fmt::format("  lanes {:>2}-{}: ", cell.column, cell.column + kLanesPerLine - 1);
        out += fmt::format("{:>4}{}", cell.state == LanePicture::State::Zero ? "zero" : cell.label,
                           cell.undefined ? "?" : " ");
        if ((cell.column + 1) % kLanesPerLine == 0) out.replace(out.find_last_not_of(' ') + 1, 1, "\n");
    }
    return out;
}

/// With no edges to follow, each result names the cells that feed it.
std::string textOfRow(const LanePicture& picture, size_t index) {
    constexpr size_t kIndent = 18;
    const LanePicture::Row& row = picture.rows[index];
    if (picture.kind == LanePicture::Kind::Wave) return textOfWave(row);
    std::string out;
    for (size_t at = 0; at < row.cells.size(); ++at) {
        const LanePicture::Cell& cell = row.cells[at];
        std::string text = cell.state == LanePicture::State::Zero ? "zero" : cell.label;
        if (cell.state == LanePicture::State::Live && picture.kind == LanePicture::Kind::Elements) {
            const std::vector<std::string> feeders = picture.feedersOf({index, at});
            text = feeders.empty() ? "a constant" : fmt::format("{}", fmt::join(feeders, ", "));
        }
        out += fmt::format("  {:<12} <- {}{}\n", cell.name, wrapped(text, kIndent, kWidth),
                           cell.disabled ? " (switched off)" : "");
    }
    return out;
}

}  // namespace

std::string svgPicture(const LanePicture& picture) {
    constexpr int kMargin = 16;
    constexpr int kHeading = 44;
    constexpr int kLine = 18;
    constexpr int kTitleCharacter = 9;
    constexpr int kProseCharacter = 7;
    const LaneLayout layout = layOut(picture);
    const int inner = std::max(layout.width, static_cast<int>(picture.title.size()) * kTitleCharacter);
    int y = kHeading + layout.height + 6;
    std::string prose;
    for (const std::string& sentence : picture.sentences) {
        const std::string lines = wrapped(sentence, 0, static_cast<size_t>(inner / kProseCharacter));
        for (const auto line : std::views::split(lines, '\n')) {
            y += kLine;
            prose += fmt::format(R"(<text x="{}" y="{}">{}</text>)", kMargin, y,
                                 escaped(std::string(line.begin(), line.end())));
        }
    }
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}"><title>{2}</title>)"
        R"(<rect width="{0}" height="{1}" fill="#ffffff"/><g font-family="JetBrains Mono, Menlo, Consolas, monospace">)"
        R"(<text x="{3}" y="28" font-size="14" font-weight="600" fill="#1b2230">{2}</text>)"
        R"svg(<g transform="translate({3} {4})" font-size="{5}" text-anchor="middle" fill="{6}">{7}</g></g>)svg"
        R"(<g font-family="Inter, system-ui, sans-serif" font-size="12" fill="#1b2230">{8}</g></svg>)"
        "\n",
        inner + 2 * kMargin, y + kMargin, escaped(picture.title), kMargin, kHeading, LaneLayout::kFontSize,
        kMuted, svgLayout(layout), prose);
}

std::string textPicture(const LanePicture& picture) {
    std::string out = printable(picture.title) + "\n";
    for (size_t index = 0; index < picture.rows.size(); ++index) {
        if (picture.rows[index].result) out += textOfRow(picture, index);
    }
    for (const std::string& sentence : picture.sentences) out += "  " + wrapped(sentence, 2, kWidth) + "\n";
    return out;
}

}  // namespace isax
