#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "core/export/exports.h"
#include "core/export/html_article.h"
#include "core/export/markup.h"
#include "core/reference/reference.h"

namespace isax {
namespace {

struct Chapter {
    std::string title;
    std::vector<Entry> entries;
};

std::string_view chapterOf(Address::Kind kind) {
    constexpr std::array<std::string_view, 6> kTitles{"Instructions", "Formats",   "Operand classes",
                                                      "Roles",        "Modifiers", "Topics"};
    return kTitles[static_cast<size_t>(kind)];
}

/// Instructions by category, then the other pages by kind.
std::vector<Chapter> chaptersOf(const Reference& reference, const Target& target) {
    std::map<std::pair<Address::Kind, std::string>, std::vector<Entry>> groups;
    for (Entry& entry : reference.list({.targets = {target.name}}))
        groups[{entry.address.kind, entry.category}].push_back(std::move(entry));
    for (Entry& entry : reference.concepts()) {
        if (entry.targets.empty() || std::ranges::count(entry.targets, target.name) != 0)
            groups[{entry.address.kind, ""}].push_back(std::move(entry));
    }
    std::vector<Chapter> chapters;
    for (auto& [key, entries] : groups)
        chapters.push_back(
            {key.second.empty() ? std::string(chapterOf(key.first)) : key.second, std::move(entries)});
    return chapters;
}

}  // namespace

std::string htmlManual(const Reference& reference, const Target& target) {
    const std::vector<Chapter> chapters = chaptersOf(reference, target);
    std::set<Address> present;
    for (const Chapter& chapter : chapters) {
        for (const Entry& entry : chapter.entries) present.insert(entry.address);
    }

    const std::array targets{&target};
    std::string index;
    std::string articles;
    for (const Chapter& chapter : chapters) {
        index += fmt::format("<details><summary>{} <span class=\"quiet\">{}</span></summary>\n",
                             escaped(chapter.title), chapter.entries.size());
        for (const Entry& entry : chapter.entries) {
            const Page page = reference.page(entry.address, targets).value();
            index += fmt::format("<a href=\"#{}\" title=\"{}\">{}</a>\n", escaped(entry.address.path()),
                                 escaped(page.summary), escaped(page.title));
            articles += htmlArticle(page, present);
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
