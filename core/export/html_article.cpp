#include "core/export/html_article.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/export/exports.h"
#include "core/export/markup.h"
#include "core/input/hex.h"

namespace isax {
namespace {

std::string styled(const Run& run) {
    std::string text = escaped(run.text);
    switch (run.style) {
        case Run::Style::Code:
            return "<code>" + text + "</code>";
        case Run::Style::Quiet:
            return R"(<span class="quiet">)" + text + "</span>";
        case Run::Style::Added:
            return R"(<code class="added">)" + text + "</code>";
        case Run::Style::Changed:
            return R"(<code class="changed">)" + text + "</code>";
        case Run::Style::Plain:
            break;
    }
    return text;
}

/// The instruction's text in the colours of its fields.
std::string tintedText(const Trace& trace, std::vector<TextPart> parts) {
    std::ranges::stable_sort(parts, {}, [](const TextPart& part) { return part.span.begin; });
    std::string out;
    uint32_t done = 0;
    for (const TextPart& part : parts) {
        if (part.span.begin < done) continue;
        out += fmt::format(R"({}<span style="background:{}">{}</span>)",
                           escaped(TextSpan{done, part.span.begin}.in(trace.text)),
                           coloursOf(part.part.tint).fill, escaped(part.span.in(trace.text)));
        done = part.span.end;
    }
    return out + escaped(trace.text.substr(done));
}

struct BlockWriter {
    const std::set<Address>& present;
    std::string out;

    void add(const RichText& text) {
        for (const Run& run : text) {
            const bool linked = run.link && present.contains(*run.link);
            out += linked ? fmt::format(R"(<a href="#{}">{}</a>)", escaped(run.link->path()), styled(run))
                          : styled(run);
        }
    }

    void operator()(const Page::Heading& heading) { out += "<h2>" + escaped(heading.text) + "</h2>\n"; }
    void operator()(const Page::Lanes& lanes) { out += svgPicture(lanes.picture); }
    void operator()(const Page::Listing& listing) { out += "<pre>" + escaped(listing.text) + "</pre>\n"; }

    void operator()(const Page::Paragraph& paragraph) {
        out += paragraph.callout ? R"(<p class="callout">)" : "<p>";
        add(paragraph.text);
        out += "</p>\n";
    }

    void operator()(const Page::Grid& grid) {
        if (grid.rows.empty()) return;
        out += "<table><tr>";
        for (const std::string& column : grid.columns) out += "<th>" + escaped(column) + "</th>";
        out += "</tr>\n";
        for (const std::vector<RichText>& row : grid.rows) {
            out += "<tr>";
            for (const RichText& cell : row) {
                out += "<td>";
                add(cell);
                out += "</td>";
            }
            out += "</tr>\n";
        }
        out += "</table>\n";
    }

    void operator()(const Page::Encodings& encodings) {
        for (const Page::Encodings::Example& example : encodings.examples) {
            const Trace& trace = example.trace;
            const Annotated annotated = annotate(trace);
            out += fmt::format(R"(<div class="example"><p><span class="label">{} {}</span> <code>{}</code> )"
                               R"(<code class="bytes">{}</code></p>)"
                               "\n{}",
                               escaped(trace.isa->target().label), escaped(example.label),
                               tintedText(trace, annotated.text), hexBytes(trace.bytes), svgBits(annotated));
            (*this)(example.operands);
            out += "</div>\n";
        }
    }
};

}  // namespace

std::string htmlArticle(const Page& page, const std::set<Address>& present) {
    const Run title{page.title,
                    page.address.kind == Address::Kind::Topic ? Run::Style::Plain : Run::Style::Code};
    BlockWriter writer{
        present, fmt::format("<article id=\"{}\">\n<h1>{}", escaped(page.address.path()), styled(title))};
    for (const std::string& badge : page.badges)
        writer.out += R"( <span class="badge">)" + escaped(badge) + "</span>";
    writer.out += "</h1>\n<p class=\"summary\">" + escaped(page.summary) + "</p>\n";
    for (const Page::Block& block : page.blocks) std::visit(writer, block);
    return writer.out + "</article>\n";
}

std::string htmlPage(const Page& page) {
    return htmlDocument(page.title, "<main class=\"pages\">\n" + htmlArticle(page, {}) + "</main>\n");
}

}  // namespace isax
