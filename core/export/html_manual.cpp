#include <fmt/format.h>

#include <array>
#include <map>

#include "core/export/exports.h"
#include "core/export/html_article.h"
#include "core/export/markup.h"
#include "core/reference/reference.h"

namespace isax {
namespace {

using Kind = Address::Kind;

std::string chapterOf(Kind kind) {
    constexpr std::array kTitles{"Instructions", "Formats",   "Operand classes",
                                 "Roles",        "Modifiers", "Topics"};
    return kTitles[static_cast<size_t>(kind)];
}

struct LinkCollector {
    std::vector<Address> links;

    void add(const RichText& text) {
        for (const Run& run : text) {
            if (run.link) links.push_back(*run.link);
        }
    }
    void operator()(const Page::Heading& /*heading*/) {}
    void operator()(const Page::Listing& /*listing*/) {}
    void operator()(const Page::Lanes& /*lanes*/) {}
    void operator()(const Page::Paragraph& paragraph) { add(paragraph.text); }
    void operator()(const Page::Grid& grid) {
        for (const std::vector<RichText>& row : grid.rows) {
            for (const RichText& cell : row) add(cell);
        }
    }
    void operator()(const Page::Encodings& encodings) {
        for (const Page::Encodings::Example& example : encodings.examples) {
            links.push_back({Kind::Format, example.trace.instruction.layout->format});
            (*this)(example.operands);
        }
    }
};

/// Instructions by category, then the pages that they lead to, by kind. Each chapter is by title.
struct Contents {
    std::set<Address> present;
    std::map<std::pair<Kind, std::string>, std::multimap<std::string, Page>> chapters;

    void add(const Reference& reference, const Target* target, const Address& address,
             const std::string& category) {
        std::optional<Page> page =
            present.contains(address) ? std::nullopt : reference.page(address, {&target, 1});
        if (!page) return;
        present.insert(address);
        LinkCollector collector;
        for (const Page::Block& block : page->blocks) std::visit(collector, block);
        const std::string title = page->title;
        chapters[{address.kind, category.empty() ? chapterOf(address.kind) : category}].emplace(
            title, std::move(*page));
        // A topic may span architectures, and a role's page also names formats and classes of other targets.
        if (address.kind == Kind::Topic) return;
        for (const Address& link : collector.links) {
            if (link.kind == Kind::Topic ||
                (address.kind == Kind::Instruction && link.kind != Kind::Instruction))
                add(reference, target, link, "");
        }
    }
};

}  // namespace

std::string htmlManual(const Reference& reference, const Target& target) {
    Contents contents;
    for (const Entry& entry : reference.list({.targets = {target.name}}))
        contents.add(reference, &target, entry.address, entry.category);

    std::string index;
    std::string articles;
    for (const auto& [chapter, pages] : contents.chapters) {
        index += fmt::format("<details><summary>{} <span class=\"quiet\">{}</span></summary>\n",
                             escaped(chapter.second), pages.size());
        for (const auto& [title, page] : pages) {
            index += fmt::format("<a href=\"#{}\" title=\"{}\">{}</a>\n", escaped(page.address.path()),
                                 escaped(page.summary), escaped(title));
            articles += htmlArticle(page, contents.present);
        }
        index += "</details>\n";
    }
    const std::string title = fmt::format("The {} instruction set", target.label);
    return htmlDocument(
        title, fmt::format(R"(<nav>
{}</nav><div><main class="pages">
<header><h1>{}</h1>
<p class="summary">{}, <code>{}</code></p>
<p class="quiet">From ISA Explorer. The descriptions are model-written, and are not the vendor's text.</p></header>
{}</main></div>
)",
                           index, escaped(title), escaped(target.summary), escaped(target.name), articles));
}

}  // namespace isax
