#include "core/reference/page_writer.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/catalog/examples.h"
#include "core/input/statements.h"

namespace isax {
namespace {

using Kind = Address::Kind;

std::string fieldsOf(const Trace& trace, size_t operand) {
    std::vector<std::string> fields;
    for (const Link& link : trace.links) {
        if (link.operand == operand) fields.push_back(link.name + " " + bitRanges(link.bits));
    }
    return fields.empty() ? "none" : fmt::to_string(fmt::join(fields, ", "));
}

Page::Grid operandGrid(const Trace& trace) {
    Page::Grid grid{{"Operand", "Role", "Class", "Bits", "Notes"}};
    for (size_t index = 0; index < trace.operands.size(); ++index) {
        const TracedOperand& operand = trace.operands[index];
        const std::string notes = operand.tiedTo.empty()
                                      ? fmt::format("{}. Takes {}.", operand.doc, operand.accepts)
                                      : fmt::format("Tied to {}. {}.", operand.tiedTo, operand.doc);
        const bool flag = operand.modifier && operand.accepts.ends_with(operand.name);
        grid.rows.push_back(
            {operand.modifier ? linkTo(Kind::Modifier, operand.name) : plain(operand.name, Run::Style::Code),
             operand.role.empty() ? RichText{} : linkTo(Kind::Role, operand.role),
             linkTo(Kind::OperandClass, operand.className), plain(fieldsOf(trace, index), Run::Style::Quiet),
             plain(flag ? operand.doc + "." : notes)});
    }
    for (const auto& [registers, verb] :
         {std::pair(&trace.reads, "Read"), std::pair(&trace.writes, "Written")}) {
        for (const std::string& name : *registers) {
            grid.rows.push_back({plain(name, Run::Style::Code),
                                 {},
                                 {},
                                 plain("none", Run::Style::Quiet),
                                 plain(fmt::format("{} implicitly.", verb))});
        }
    }
    return grid;
}

}  // namespace

std::vector<const Target*> PageWriter::targets(const std::string& sql) const {
    std::vector<const Target*> all;
    for (const std::string& target : reference_.column(sql, {name()}))
        all.push_back(reference_.catalog().findTarget(target));
    std::ranges::sort(all);
    std::vector<const Target*> chosen = all;
    std::erase_if(chosen, [&](const Target* target) {
        return !std::ranges::contains(shown_, target->name, &Target::name);
    });
    if (!chosen.empty()) return chosen;
    // A chip that varies another says little that the other does not.
    chosen = all;
    std::erase_if(chosen, [&](const Target* target) {
        return !target->shownByDefault && std::ranges::contains(all, target->base, &Target::name);
    });
    return chosen;
}

RichText PageWriter::inlineProse(std::string_view text) const {
    RichText runs;
    for (bool code = false; !text.empty(); code = !code) {
        const std::string_view part = text.substr(0, text.find('`'));
        text.remove_prefix(std::min(part.size() + 1, text.size()));
        if (part.empty()) continue;
        Run& run = runs.emplace_back(Run{std::string(part), code ? Run::Style::Code : Run::Style::Plain});
        if (!code) continue;
        const Table pages = reference_.select(
            "SELECT p.path, p.title FROM page_name n JOIN page p USING (path) WHERE n.name = ? AND n.rank < "
            "2 "
            "ORDER BY n.rank, p.path NOT LIKE 'instruction/%', p.path NOT LIKE 'topic/%' LIMIT 1",
            {fold(part)});
        if (pages.rows.empty()) continue;
        const Address address = Address::fromPath(toText(pages.rows[0][0])).value();
        if (address != page_.address) run.link = address;
        if (address.kind == Kind::Topic && part == address.name)
            run = {toText(pages.rows[0][1]), Run::Style::Plain, run.link};
    }
    return runs;
}

void PageWriter::addProse(const std::string& text, bool callout) {
    constexpr std::string_view kIndent = "    ";
    std::string block;
    bool listing = false;
    const auto finishBlock = [&] {
        if (block.empty()) return;
        if (listing) {
            add(Page::Listing{block});
        } else {
            add(Page::Paragraph{inlineProse(block), callout});
        }
        block.clear();
    };
    for (LineReader lines(text); lines.next();) {
        const std::string_view line = lines.line();
        if (line.empty()) finishBlock();
        if (block.empty()) listing = line.starts_with(kIndent);
        if (!block.empty()) block += listing ? '\n' : ' ';
        block += line.substr(listing && line.starts_with(kIndent) ? kIndent.size() : 0);
    }
    finishBlock();
}

void PageWriter::addLinks(const std::string& heading, Kind kind, const std::vector<std::string>& names) {
    if (names.empty()) return;
    constexpr size_t kMostLinks = 60;
    RichText links;
    for (const std::string& each : std::span(names).first(std::min(names.size(), kMostLinks))) {
        if (!links.empty()) links.push_back({", "});
        links.push_back(linkTo(kind, each).front());
    }
    if (names.size() > kMostLinks)
        links.push_back({fmt::format(" and {} more", names.size() - kMostLinks), Run::Style::Quiet});
    add(Page::Heading{heading});
    add(Page::Paragraph{std::move(links)});
}

void PageWriter::addErrata() {
    const std::vector<std::string> errata = reference_.column(
        "SELECT text FROM page_erratum JOIN erratum ON name = erratum WHERE path = ? ORDER BY name",
        {page_.address.path()});
    if (!errata.empty()) add(Page::Heading{"Errata"});
    for (const std::string& text : errata) addProse(text, true);
}

void PageWriter::addSeeAlso(std::vector<std::string> otherPaths) {
    std::vector<std::string> paths =
        reference_.column("SELECT other FROM see_also WHERE path = ? ORDER BY rowid", {page_.address.path()});
    for (std::string& path : otherPaths) {
        if (!std::ranges::contains(paths, path)) paths.push_back(std::move(path));
    }
    Page::Grid grid{{"Page", "Summary"}};
    for (const std::string& path : paths) {
        for (const std::vector<Cell>& row :
             reference_.select("SELECT title, summary FROM page WHERE path = ?", {path}).rows) {
            const Address address = Address::fromPath(path).value();
            const Run::Style style = address.kind == Kind::Topic ? Run::Style::Plain : Run::Style::Code;
            grid.rows.push_back({{{toText(row[0]), style, address}}, plain(toText(row[1]))});
        }
    }
    if (grid.rows.empty()) return;
    add(Page::Heading{"See also"});
    add(std::move(grid));
}

Page::Encodings PageWriter::encodings(const Target& target, std::span<const Form* const> forms,
                                      Page::Encodings others) const {
    const Isa& isa = reference_.catalog().isa(target);
    std::vector<std::string> labels;
    for (const Form* form : forms) {
        std::string label = form->variant.empty() ? form->name : form->variant;
        if (form->second) {
            // One pair for each place stands for all.
            label = isa.secondIdOf(*form) == name() && isa.identityOf(*form).id != name() ? "second half"
                                                                                          : "first half";
            if (std::ranges::contains(labels, label)) continue;
        }
        std::optional<Example> example = exampleOf(isa, *form);
        if (!example) continue;
        labels.push_back(label);
        if (const auto count = std::ranges::count(labels, label); count > 1)
            label += fmt::format(" {}", count);
        Page::Grid operands = operandGrid(example->trace);
        others.examples.push_back(
            {std::move(label), std::move(example->source), std::move(example->trace), std::move(operands)});
    }
    return others;
}

std::optional<Page> Reference::page(const Address& address, std::span<const Target* const> targets) const {
    const Table found = select("SELECT title, summary, text FROM page WHERE path = ?", {address.path()});
    if (found.rows.empty()) return std::nullopt;
    Page page{address, toText(found.rows[0][0]), toText(found.rows[0][1])};
    PageWriter writer(*this, page, targets);
    writer.addProse(toText(found.rows[0][2]));
    switch (address.kind) {
        case Kind::Instruction:
            writeInstructionPage(writer);
            break;
        case Kind::Format:
            writeFormatPage(writer);
            break;
        case Kind::OperandClass:
            writeClassPage(writer);
            break;
        case Kind::Role:
        case Kind::Modifier:
            writeOperandPage(writer);
            break;
        case Kind::Topic:
            writer.addSeeAlso();
            break;
    }
    return page;
}

}  // namespace isax
