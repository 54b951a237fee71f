#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "core/export/exports.h"
#include "core/export/markup.h"
#include "core/input/hex.h"

namespace isax {
namespace {

constexpr int kCell = 30;
constexpr int kBoxTop = 14;
constexpr int kBoxHeight = 26;
constexpr int kLine = 12;
constexpr int kLabelSize = 10;
constexpr std::string_view kSans = "Inter, system-ui, sans-serif";
constexpr std::string_view kMono = "JetBrains Mono, Menlo, Consolas, monospace";
constexpr std::string_view kMuted = "#626d83";

/// The largest font in which the text is likely to fit, since the viewer chooses the font.
int fittingSize(std::string_view text, int width) {
    constexpr double kWidthInEms = 0.72;
    return std::min(
        kLabelSize,
        static_cast<int>(width / (kWidthInEms * static_cast<double>(std::max<size_t>(text.size(), 1)))));
}

/// Markup by layer, so that each font is named once.
struct Drawing {
    std::string boxes;
    std::string digits;
    std::string positions;
    std::string labels;
    int height = 0;

    /// Bits `high` to `low` of one field, from `left`. Returns the bottom of its labels.
    int addRun(const Trace& trace, const Link& link, Tint tint, BitSpan run, int left, int top) {
        const int width = static_cast<int>(run.width()) * kCell;
        fmt::format_to(std::back_inserter(boxes),
                       R"(<rect x="{}" y="{}" width="{}" height="{}" rx="4" fill="{}"/>)", left + 1,
                       top + kBoxTop, width - 2, kBoxHeight, coloursOf(tint).fill);
        for (int bit = run.high; bit >= run.low; --bit) {
            const int x = left + (run.high - bit) * kCell + kCell / 2;
            addText(digits, x, top + kBoxTop + 18, trace.bits.test(bit) ? "1" : "0");
            if (bit == run.high || bit == run.low)
                addText(positions, x, top + kBoxTop - 4, std::to_string(bit));
        }
        return addLabels(link, tint, left + width / 2, width, top + kBoxTop + kBoxHeight + 1);
    }

    int addLabels(const Link& link, Tint tint, int middle, int width, int y) {
        constexpr int kLeastWholeSize = 9;
        constexpr int kLeastSize = 5;
        const char separator = fittingSize(link.name, width) < kLeastWholeSize ? '_' : '\n';
        for (const auto part : std::views::split(link.name, separator)) {
            const std::string word(part.begin(), part.end());
            addText(labels, middle, y += kLine, word,
                    fmt::format(R"( font-size="{}" font-weight="600" fill="{}")",
                                std::max(fittingSize(word, width), kLeastSize), coloursOf(tint).ink));
        }
        if (link.use != FieldUse::Operand && link.use != FieldUse::Opcode) return y;
        // The value of a field in several pieces would not be that of the digits above it.
        for (const std::string& text : {link.bits.size() == 1 ? valueText(link) : "", link.meaning}) {
            if (text.empty() || width == kCell || fittingSize(text, width + width / 5) < kLabelSize) continue;
            addText(labels, middle, y += kLine, text);
            break;
        }
        return y;
    }

    static void addText(std::string& out, int x, int y, std::string_view text,
                        std::string_view attributes = {}) {
        fmt::format_to(std::back_inserter(out), R"(<text x="{}" y="{}"{}>{}</text>)", x, y, attributes,
                       escaped(text));
    }

    [[nodiscard]] std::string markup() const {
        return fmt::format(
            R"({}<g text-anchor="middle" font-family="{}" fill="{}"><g font-size="9">{}</g>)"
            R"(<g font-size="{}">{}</g><g font-family="{}" font-size="13" fill="#1b2230">{}</g></g>)",
            boxes, kSans, kMuted, positions, kLabelSize, labels, kMono, digits);
    }
};

Drawing draw(const Annotated& annotated) {
    const Trace& trace = annotated.trace;
    const auto bitCount = static_cast<unsigned>(trace.bytes.size() * 8);
    Drawing drawing;
    for (unsigned low = 0; low < bitCount; low += 32) {
        const unsigned end = std::min(low + 32, bitCount);
        const int top = drawing.height;
        for (unsigned next = end; next > low;) {
            const unsigned high = next - 1;
            const Link* link = trace.atBit(high);
            while (next > low && trace.atBit(next - 1) == link) --next;
            const int bottom = drawing.addRun(trace, *link, annotated.links[link - trace.links.data()].tint,
                                              {static_cast<uint8_t>(high), static_cast<uint8_t>(next)},
                                              static_cast<int>(end - 1 - high) * kCell, top);
            drawing.height = std::max(drawing.height, bottom + 7);
        }
    }
    return drawing;
}

std::string svgElement(int width, int height, std::string_view content) {
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}">{2}</svg>)"
        "\n",
        width, height, content);
}

}  // namespace

std::string svgBits(const Annotated& annotated) {
    const Drawing drawing = draw(annotated);
    return svgElement(32 * kCell, drawing.height, drawing.markup());
}

std::string svgDiagram(const Trace& trace) {
    constexpr int kMargin = 16;
    constexpr int kHeading = 60;
    constexpr int kCharacterWidth = 9;
    const Drawing drawing = draw(annotate(trace));
    const std::string& title = trace.text.empty() ? trace.reason : trace.text;
    const int width = std::max(32 * kCell, static_cast<int>(title.size()) * kCharacterWidth) + 2 * kMargin;
    const int height = kHeading + drawing.height + kMargin / 2;
    std::string content = fmt::format(R"(<title>{}</title><rect width="{}" height="{}" fill="#ffffff"/>)",
                                      escaped(title), width, height);
    Drawing::addText(
        content, kMargin, 28, title,
        fmt::format(R"( font-family="{}" font-size="15" font-weight="600" fill="#1b2230")", kMono));
    Drawing::addText(content, kMargin, 47,
                     fmt::format("{} · {}", trace.isa->target().label, hexBytes(trace.bytes)),
                     fmt::format(R"( font-family="{}" font-size="12" fill="{}")", kMono, kMuted));
    content +=
        fmt::format(R"svg(<g transform="translate({} {})">{}</g>)svg", kMargin, kHeading, drawing.markup());
    return svgElement(width, height, content);
}

}  // namespace isax
