// The pages of formats, operand classes, roles and modifiers.

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/catalog/examples.h"
#include "core/codec/form_printer.h"
#include "core/reference/page_writer.h"

namespace isax {
namespace {

using Kind = Address::Kind;

const Form* formAt(const PageWriter& writer, const Target& target, const std::string& sql) {
    const Table found = writer.reference().select(sql, {writer.name(), target.name});
    if (found.rows.empty()) return nullptr;
    return &writer.reference().catalog().isa(target).tables().forms.at(std::get<int64_t>(found.rows[0][0]));
}

void addListed(PageWriter& writer, const std::string& heading, Kind kind, const std::string& list) {
    writer.addLinks(
        heading, kind,
        writer.reference().column("SELECT name FROM page_list WHERE path = ? AND list = ? ORDER BY name",
                                  {writer.page().address.path(), list}));
}

std::string withoutDigits(std::string text) {
    std::erase_if(text, isDigit);
    return text;
}

/// What each value of a narrow operand means; empty where it is reserved.
std::vector<std::string> valuesOf(const Isa& isa, const Form& form, const std::string& operandClass) {
    constexpr unsigned kWidestListed = 9;
    const std::optional<Example> example = exampleOf(isa, form);
    if (!example) return {};
    Instruction instruction = example->trace.instruction;
    const auto operand = std::ranges::find_if(instruction.layout->operands, [&](const Operand& each) {
        return isa.classOf(each).key == operandClass && each.has(0);
    });
    if (operand == instruction.layout->operands.end() || instruction.widthOf(*operand) > kWidestListed)
        return {};

    std::vector<std::string> texts;
    const Context context;
    for (uint32_t value = 0; value <= lowMask(instruction.widthOf(*operand)); ++value) {
        instruction.put(*operand, 0, value);
        for (const FieldIndex field : isa.bound(form).packing.trailingFields())
            instruction.values[field] = 0x4321;
        TextBuffer text;
        Findings findings(false);
        Printer printer(isa, instruction, context, Notation::Native, text, findings);
        isa.kindOf(*operand).print(printer, *operand);
        const bool literal = isa.bound(form).packing.sizeWith(*instruction.layout, printer.fieldsRead()) >
                             instruction.layout->size;
        texts.emplace_back(literal ? "a literal" : (findings.status() == Status::Valid ? text.view() : ""));
    }
    return texts;
}

/// A row for each run of values that every target reads alike: `s0` to `s101`.
Page::Grid valueGrid(const std::vector<const Target*>& targets,
                     const std::vector<std::vector<std::string>>& values) {
    Page::Grid grid{{"Value"}};
    size_t count = 0;
    for (size_t index = 0; index < targets.size(); ++index) {
        grid.columns.push_back(targets[index]->label);
        count = std::max(count, values[index].size());
    }
    const auto textAt = [](const std::vector<std::string>& texts, size_t value) {
        return value < texts.size() ? texts[value] : "";
    };
    const auto alike = [&](size_t first, size_t second) {
        return std::ranges::all_of(values, [&](const auto& texts) {
            return withoutDigits(textAt(texts, first)) == withoutDigits(textAt(texts, second)) &&
                   textAt(texts, first).empty() == textAt(texts, second).empty();
        });
    };
    const auto reserved = [&](size_t value) {
        return std::ranges::all_of(values, [&](const auto& texts) { return textAt(texts, value).empty(); });
    };
    for (size_t first = 0; first < count;) {
        size_t last = first;
        size_t members = 1;
        // Aligned register tuples leave gaps in a run.
        constexpr size_t kWidestGap = 4;
        for (size_t next = first + 1; next < count && next <= last + kWidestGap; ++next) {
            if (reserved(next)) continue;
            if (!alike(first, next)) break;
            last = next;
            ++members;
        }
        if (members <= kWidestGap) last = first;
        if (!reserved(first)) {
            std::vector<RichText>& row = grid.rows.emplace_back();
            row.push_back(
                plain(first == last ? std::to_string(first) : fmt::format("{} to {}", first, last)));
            for (const std::vector<std::string>& texts : values) {
                const std::string text =
                    textAt(texts, first) + (first == last ? "" : " … " + textAt(texts, last));
                row.push_back(textAt(texts, first).empty() ? plain("reserved", Run::Style::Quiet)
                                                           : plain(text, Run::Style::Code));
            }
        }
        first = last + 1;
    }
    return grid;
}

}  // namespace

void writeFormatPage(PageWriter& writer) {
    const Reference& reference = writer.reference();
    const std::vector<const Target*> targets =
        writer.targets("SELECT DISTINCT target FROM layout WHERE format = ?");
    writer.page().badges = {"Format"};

    Page::Encodings encodings;
    Page::Grid grid{{"Field"}};
    std::map<std::string, std::map<const Target*, std::string>> bits;
    std::vector<std::pair<std::string, std::string>> fields;
    for (const Target* target : targets) {
        grid.columns.push_back(target->label);
        const Form* fullest = formAt(writer, *target, R"(
            SELECT position FROM form WHERE +target = ?2 AND example <> '' AND layout IN (SELECT id FROM layout WHERE format = ?1 AND target = ?2)
            ORDER BY (SELECT count(*) FROM field WHERE layout = form.layout AND use = 'ignored'), position LIMIT 1)");
        if (fullest != nullptr) encodings = writer.encodings(*target, {&fullest, 1}, std::move(encodings));
        const Table rows = reference.select(R"(
            SELECT field, group_concat(bits, ' or '), max(description) FROM formats WHERE format = ? AND target = ?
            GROUP BY field ORDER BY min(CAST(bits AS INTEGER)) / 32, min(CAST(bits AS INTEGER)) DESC)",
                                            {writer.name(), target->name});
        for (const std::vector<Cell>& row : rows.rows) {
            if (!bits.contains(toText(row[0]))) fields.emplace_back(toText(row[0]), toText(row[2]));
            bits[toText(row[0])][target] = toText(row[1]);
        }
    }
    grid.columns.emplace_back("Holds");
    for (const auto& [name, doc] : fields) {
        std::vector<RichText>& row =
            grid.rows.emplace_back(std::vector<RichText>{plain(name, Run::Style::Code)});
        for (const Target* target : targets) {
            row.push_back(bits[name].contains(target) ? plain(bits[name][target])
                                                      : plain("none", Run::Style::Quiet));
        }
        row.push_back(writer.inlineProse(doc));
    }
    writer.add(Page::Heading{"Fields"});
    writer.add(std::move(grid));
    if (!encodings.examples.empty()) {
        writer.add(Page::Heading{"Example"});
        writer.add(std::move(encodings));
    }
    writer.addErrata();
    addListed(writer, "Instructions", Kind::Instruction, "instruction");
    writer.addSeeAlso();
}

void writeClassPage(PageWriter& writer) {
    const Reference& reference = writer.reference();
    const std::vector<const Target*> targets =
        writer.targets("SELECT target FROM operand_class WHERE name = ?");
    writer.page().badges = {"Operand class"};

    Page::Grid accepts{{"Target", "Accepts"}};
    std::vector<std::vector<std::string>> values;
    for (const Target* target : targets) {
        accepts.rows.push_back(
            {plain(target->label),
             plain(reference
                       .column("SELECT accepts FROM operand_class WHERE name = ? AND target = ?",
                               {writer.name(), target->name})
                       .at(0))});
        const Form* widest = formAt(writer, *target, R"(
            SELECT f.position FROM layout l
            CROSS JOIN operand o ON o.layout = l.id AND o.class = ?1
            CROSS JOIN field d ON d.layout = l.id AND d.name = o.field
            CROSS JOIN form f ON f.position = (SELECT position FROM form WHERE layout = l.id AND example <> '') AND f.target = ?2
            WHERE l.target = ?2 ORDER BY d.width DESC, f.position LIMIT 1)");
        values.push_back(widest != nullptr
                             ? valuesOf(reference.catalog().isa(*target), *widest, writer.name())
                             : std::vector<std::string>{});
    }
    writer.add(std::move(accepts));
    if (Page::Grid grid = valueGrid(targets, values); !grid.rows.empty()) {
        writer.add(Page::Heading{"Field values"});
        writer.add(std::move(grid));
    }
    addListed(writer, "Instructions", Kind::Instruction, "instruction");
    writer.addSeeAlso();
}

void writeOperandPage(PageWriter& writer) {
    const Reference& reference = writer.reference();
    const bool role = writer.page().address.kind == Kind::Role;
    writer.page().badges = {role ? "Operand role" : "Modifier"};

    Page::Grid grid{{"Operand", "Meaning"}};
    const Table operands =
        reference.select("SELECT name, doc FROM page_list WHERE path = ? AND list = 'operand' ORDER BY 1, 2",
                         {writer.page().address.path()});
    for (const std::vector<Cell>& row : operands.rows) {
        grid.rows.push_back({plain(toText(row[0]), Run::Style::Code), writer.inlineProse(toText(row[1]))});
    }
    if (role || grid.rows.size() > 1) writer.add(std::move(grid));
    addListed(writer, "Classes", Kind::OperandClass, "class");
    addListed(writer, "Formats", Kind::Format, "format");
    addListed(writer, "Instructions", Kind::Instruction, "instruction");
    writer.addSeeAlso();
}

}  // namespace isax
