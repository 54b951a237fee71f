// The commands that read the reference.

#include "core/reference/reference.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/trace_output.h"
#include "core/export/table_formats.h"
#include "core/export/terminal_text.h"
#include "core/reference/comparison.h"
#include "core/reference/query.h"

namespace isax::cli {
namespace {

using nlohmann::ordered_json;

void printTable(Console& console, const Table& table) {
    if (!console.json()) {
        console.out() += terminalTable(table, console.colour());
        return;
    }
    for (const std::string& row : jsonRows(table)) console.printLine(row);
}

struct BlockToJson {
    ordered_json operator()(const Page::Heading& heading) const { return {{"heading", heading.text}}; }
    ordered_json operator()(const Page::Listing& listing) const { return {{"listing", listing.text}}; }
    ordered_json operator()(const Page::Paragraph& paragraph) const {
        return {{paragraph.callout ? "callout" : "paragraph", plainText(paragraph.text)}};
    }
    ordered_json operator()(const Page::Grid& grid) const {
        std::vector<std::vector<std::string>> rows;
        for (const std::vector<RichText>& row : grid.rows)
            std::ranges::transform(row, std::back_inserter(rows.emplace_back()), plainText);
        return {{"columns", grid.columns}, {"rows", rows}};
    }
    ordered_json operator()(const Page::Encodings& encodings) const {
        ordered_json examples = ordered_json::array();
        for (const Page::Encodings::Example& example : encodings.examples) {
            ordered_json& object = examples.emplace_back(toJson(example.trace, 0));
            object.erase("line");
            object.update({{"label", example.label}, {"source", example.source}});
        }
        return {{"encodings", examples}};
    }
    ordered_json operator()(const Page::Lanes& lanes) const { return {{"lanes", lanes.trace.text}}; }
};

ordered_json heading(const Address& address, const std::string& title, const std::string& summary) {
    return {{"kind", nameOf(address.kind)}, {"id", address.name}, {"title", title}, {"summary", summary}};
}

/// Every generation's diagrams would bury the text.
void keepNewestEncodings(Page& page) {
    for (Page::Block& block : page.blocks) {
        auto* encodings = std::get_if<Page::Encodings>(&block);
        if (encodings == nullptr || encodings->examples.empty()) continue;
        const Isa* newest = encodings->examples.back().trace.isa;
        std::erase_if(encodings->examples, [&](const auto& example) { return example.trace.isa != newest; });
    }
}

bool isOn(const Invocation& run, const Address& address, std::span<const Target* const> targets) {
    return targets.empty() || address.kind != Address::Kind::Instruction ||
           std::ranges::any_of(targets, [&](const Target* target) {
               return !run.catalog.isa(*target).formsOf(address.name).empty();
           });
}

/// Of the pages that have had a name, those that have it on the targets; failing that, those that exist
/// there.
std::vector<Address> narrowed(const Invocation& run, std::vector<Address> addresses, const std::string& name,
                              std::span<const Target* const> targets) {
    std::erase_if(addresses, [&](const Address& address) { return !isOn(run, address, targets); });
    std::vector<Address> spelled;
    std::ranges::copy_if(addresses, std::back_inserter(spelled), [&](const Address& address) {
        return address.kind != Address::Kind::Instruction ||
               std::ranges::any_of(targets, [&](const Target* target) {
                   const Isa& isa = run.catalog.isa(*target);
                   return std::ranges::any_of(isa.formsSpelled(fold(name)), [&](const Form* form) {
                       return isa.identityOf(*form).id == address.name;
                   });
               });
    });
    return spelled.empty() ? addresses : spelled;
}

/// "SI to GFX908, GFX10". A target that starts from another is named only if that one is not.
std::string rangesOf(const Catalog& catalog, const std::vector<std::string>& names) {
    const auto named = [&](const std::string& name) { return std::ranges::contains(names, name); };
    std::vector<std::pair<const Target*, const Target*>> ranges;
    for (const Target& target : catalog.targets()) {
        if (!named(target.name) || named(target.base)) continue;
        if (ranges.empty() || ranges.back().second + 1 != &target || !target.base.empty())
            ranges.emplace_back(&target, &target);
        ranges.back().second = &target;
    }
    std::vector<std::string> texts;
    texts.reserve(ranges.size());
    for (const auto& [first, last] : ranges)
        texts.push_back(first == last ? first->label : first->label + " to " + last->label);
    return fmt::format("{}", fmt::join(texts, ", "));
}

}  // namespace

std::vector<Page> pagesNamed(const Invocation& run, const Reference& reference, const std::string& name) {
    const std::vector<const Target*> targets = run.targetsIfAny();
    const std::optional<Address> path = Address::fromPath(name);
    const std::vector<Address> named = path ? std::vector{*path} : reference.named(name);
    std::vector<Page> pages;
    for (const Address& address : narrowed(run, named, name, targets)) {
        if (auto page = reference.page(address, targets)) pages.push_back(std::move(*page));
    }
    if (!pages.empty()) return pages;
    if (!named.empty() && reference.page(named.front()))
        throw std::runtime_error(
            fmt::format("{} is not on {}; leave out -t to see where it is", name, run.options.targets));

    constexpr size_t kNearNames = 5;
    std::vector<std::string> near;
    for (const Entry& entry : reference.search(name, kNearNames)) near.push_back(entry.title);
    throw std::runtime_error(fmt::format("nothing is named '{}'{}{}", printable(name),
                                         near.empty() ? "" : "; near it are ", fmt::join(near, ", ")));
}

void show(const Invocation& run) {
    constexpr size_t kWidth = 110;
    for (Page& page : pagesNamed(run, Reference(run.catalog), run.words())) {
        if (!run.console.json()) {
            if (run.options.targets.empty()) keepNewestEncodings(page);
            run.console.out() += terminalPage(page, kWidth, run.console.colour());
            continue;
        }
        ordered_json object = heading(page.address, page.title, page.summary);
        object["badges"] = page.badges;
        ordered_json& blocks = object["blocks"] = ordered_json::array();
        for (const Page::Block& block : page.blocks) blocks.push_back(std::visit(BlockToJson(), block));
        run.console.printJson(object);
    }
}

void search(const Invocation& run) {
    const std::vector<Entry> found = Reference(run.catalog).search(run.words(), run.options.limit);
    Table table{.columns = {"name", "where", "summary"}};
    for (const Entry& entry : found) {
        if (run.console.json()) {
            ordered_json object = heading(entry.address, entry.title, entry.summary);
            object.update(
                {{"category", entry.category}, {"targets", entry.targets}, {"detail", entry.detail}});
            run.console.printJson(object);
            continue;
        }
        const bool instruction = entry.address.kind == Address::Kind::Instruction;
        table.rows.push_back(
            {entry.title,
             instruction ? rangesOf(run.catalog, entry.targets) : std::string(nameOf(entry.address.kind)),
             entry.detail.empty() ? entry.summary : fmt::format("{} ({})", entry.summary, entry.detail)});
    }
    if (found.empty()) run.console.fail(fmt::format("nothing matches '{}'", printable(run.words())));
    if (!table.rows.empty()) printTable(run.console, table);
}

Table queryResult(const Invocation& run, const std::string& statement) {
    auto table = runQuery(run.catalog.file(), statement);
    if (!table) throw std::runtime_error(table.error());
    return std::move(*table);
}

Table comparisonTable(const Invocation& run) {
    if (run.options.from.empty() || run.options.to.empty())
        throw UsageError("a comparison needs --from and --to");
    return compareTargets(Reference(run.catalog), run.target(run.options.from), run.target(run.options.to));
}

void sql(const Invocation& run) {
    printTable(run.console, queryResult(run, run.input()));
}

void compare(const Invocation& run) {
    printTable(run.console, comparisonTable(run));
}

}  // namespace isax::cli
