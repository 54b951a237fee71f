#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/reference/page_writer.h"

namespace isax {
namespace {

using Kind = Address::Kind;

Run::Style changeFrom(const std::optional<std::string>& before, const std::string& now) {
    if (!before || *before == now) return Run::Style::Code;
    return before->empty() ? Run::Style::Added : Run::Style::Changed;
}

/// A row a target, with its name and the opcode of each encoding; what changed from the row above is marked.
Page::Grid generations(const PageWriter& writer, const std::vector<const Target*>& targets) {
    std::vector<std::string> variants;
    std::map<std::pair<const Target*, std::string>, const Form*> forms;
    for (const Target* target : targets) {
        for (const Form* form : writer.reference().catalog().isa(*target).formsOf(writer.name())) {
            if (form->alias) continue;
            // DPP8 has the suffix and the opcode of DPP, and shares its column.
            const bool suffixed = !form->suffix.empty() && ("_" + form->variant).starts_with(form->suffix);
            const std::string variant = suffixed ? form->suffix : "Opcode";
            if (!std::ranges::contains(variants, variant)) variants.push_back(variant);
            forms.emplace(std::pair(target, variant), form);
        }
    }
    Page::Grid grid{{"Target", "Name"}};
    grid.columns.insert(grid.columns.end(), variants.begin(), variants.end());
    std::vector<std::optional<std::string>> above(grid.columns.size());
    for (const Target* target : targets) {
        const std::vector<std::string> names = writer.reference().column(
            "SELECT name FROM instructions WHERE id = ? AND target = ?", {writer.name(), target->name});
        std::vector<RichText>& row = grid.rows.emplace_back(std::vector<RichText>{plain(target->label)});
        const auto addCell = [&](const std::string& text, std::optional<Address> link) {
            const Run::Style style = changeFrom(std::exchange(above[row.size()], text), text);
            if (text.empty()) return row.push_back(plain("none", Run::Style::Quiet));
            row.push_back({{text, style, std::move(link)}});
        };
        addCell(names.empty() ? "" : names.front(), {});
        for (const std::string& variant : variants) {
            const auto found = forms.find({target, variant});
            if (found == forms.end()) {
                addCell("", {});
                continue;
            }
            const Form& form = *found->second;
            const Isa& isa = writer.reference().catalog().isa(*target);
            const Layout& layout = isa.layoutOf(form);
            // An opcode that is spread over the word reads better as the fixed bits themselves.
            const bool numbered = form.second || std::ranges::contains(layout.fields, "OP", &Field::name);
            addCell(numbered
                        ? fmt::format("{} {:#04x}", layout.format, isa.halfOf(form, writer.name()).opcode)
                        : fmt::format("{:#x} under mask {:#x}", form.match, form.mask),
                    Address{Kind::Format, layout.format});
        }
    }
    return grid;
}

void addNameNotes(PageWriter& writer) {
    const Table reused = writer.reference().select(R"(
        SELECT name, instruction, coalesce(group_concat(label, ', ') FILTER (WHERE base IS NULL), min(label)) FROM (
            SELECT DISTINCT f.name, f.instruction, t.label, t.base, t.position FROM page_name n
            CROSS JOIN form f ON f.instruction = substr(n.path, 13) AND f.name = n.name
            JOIN target t ON t.name = f.target
            WHERE n.name IN (SELECT name FROM form WHERE instruction = ?1 AND NOT alias) AND NOT f.alias
              AND NOT EXISTS (SELECT 1 FROM form WHERE instruction = ?1 AND target = f.target AND name = f.name AND NOT alias)
            ORDER BY t.position)
        GROUP BY name, instruction)",
                                                   {writer.name()});
    for (const std::vector<Cell>& row : reused.rows) {
        const RichText text{
            {"On " + toText(row[2]) + ", the name "},
            {toText(row[0]), Run::Style::Code},
            {" means "},
            {"another instruction", Run::Style::Plain, Address{Kind::Instruction, toText(row[1])}},
            {"."}};
        writer.add(Page::Paragraph{text, true});
    }
    for (const std::string& note : writer.reference().column(
             "SELECT DISTINCT note FROM form WHERE instruction = ? AND note <> ''", {writer.name()})) {
        writer.addProse(note);
    }
}

void addCommuting(PageWriter& writer, const std::string& partner) {
    if (partner.empty()) return;
    writer.add(Page::Heading{"Commuting"});
    writer.addProse(
        partner == writer.name()
            ? "The first two sources may change places."
            : fmt::format("With the first two sources exchanged, `{}` gives the same result.", partner));
}

void addCounterparts(PageWriter& writer) {
    const Table found = writer.reference().select(
        "SELECT group_concat(DISTINCT '`' || other || '`'), difference FROM counterpart WHERE instruction = "
        "? GROUP BY difference ORDER BY min(rowid)",
        {writer.name()});
    if (!found.rows.empty()) writer.add(Page::Heading{"In the other architecture"});
    for (const std::vector<Cell>& row : found.rows) {
        std::string names = toText(row[0]);
        for (size_t comma = names.find(','); comma != std::string::npos; comma = names.find(',', comma + 1))
            names.insert(comma + 1, " ");
        writer.addProse(names + ": " + toText(row[1]));
    }
}

/// The first picture of each kind that the examples have.
std::vector<Page::Lanes> picturesOf(const Page::Encodings& encodings) {
    std::vector<Page::Lanes> pictures;
    for (const Page::Encodings::Example& example : encodings.examples) {
        std::optional<LanePicture> picture = lanesOf(example.trace);
        if (picture && std::ranges::none_of(pictures, [&](const Page::Lanes& each) {
                return each.picture.kind == picture->kind;
            })) {
            pictures.push_back({example.trace, std::move(*picture)});
        }
    }
    return pictures;
}

}  // namespace

void writeInstructionPage(PageWriter& writer) {
    const Reference& reference = writer.reference();
    const std::string& id = writer.name();
    const std::vector<Cell> row = reference
                                      .select(
                                          "SELECT category, description, operation, not_tail_predicable, "
                                          "commutes_to FROM instruction WHERE id = ?",
                                          {id})
                                      .rows.at(0);
    std::vector<std::string>& badges = writer.page().badges;
    badges = reference.column(
        "SELECT replace(trait, '_', ' ') FROM trait WHERE instruction = ? AND trait <> 'vector' AND trait "
        "NOT LIKE 'has%'",
        {id});
    if (!toText(row[0]).empty()) badges.insert(badges.begin(), toText(row[0]));

    if (!toText(row[2]).empty()) writer.add(Page::Listing{toText(row[2])});
    writer.addProse(toText(row[1]));

    const std::vector<const Target*> having =
        writer.targets("SELECT target FROM presence WHERE instruction = ?");
    if (having.empty()) return;
    std::vector<const Target*> siblings =
        writer.targets("SELECT t.name FROM target t JOIN instruction i USING (architecture) WHERE i.id = ?");
    if (!std::ranges::includes(siblings, having)) siblings = having;
    writer.add(Page::Heading{siblings.size() > 1 ? "Across generations" : "Opcode"});
    writer.add(generations(writer, siblings));
    addNameNotes(writer);

    Page::Encodings encodings;
    for (const Target* target : having) {
        encodings =
            writer.encodings(*target, reference.catalog().isa(*target).formsOf(id), std::move(encodings));
    }
    if (!encodings.examples.empty()) {
        std::vector<Page::Lanes> pictures = picturesOf(encodings);
        writer.add(Page::Heading{"Encodings"});
        writer.add(std::move(encodings));
        if (!pictures.empty()) writer.add(Page::Heading{"Lanes"});
        for (Page::Lanes& picture : pictures) writer.add(std::move(picture));
    }
    if (!toText(row[3]).empty()) {
        writer.add(Page::Heading{"Why it is not tail-predicable"});
        writer.addProse(toText(row[3]));
    }
    addCommuting(writer, toText(row[4]));
    addCounterparts(writer);
    writer.addErrata();
    // Its family's members on either side of it are the most alike.
    writer.addSeeAlso(reference.column(R"(
        SELECT 'instruction/' || substitute FROM nearest WHERE instruction = ?1
        UNION ALL SELECT * FROM (
            SELECT 'instruction/' || other.id FROM instruction own JOIN instruction other USING (family)
            WHERE own.id = ?1 AND other.id <> ?1 ORDER BY abs(other.rowid - own.rowid), other.rowid LIMIT 4))",
                                       {id}));
}

}  // namespace isax
