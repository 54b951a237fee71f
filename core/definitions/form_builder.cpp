#include "core/definitions/form_builder.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/catalog/examples.h"
#include "core/definitions/field_placer.h"
#include "core/definitions/syntax_template.h"
#include "core/operands/kinds.h"

namespace isax {
namespace {

template <typename Item>
size_t intern(std::vector<Item>& items, Item item) {
    const auto found = std::ranges::find(items, item);
    if (found != items.end()) return found - items.begin();
    items.push_back(std::move(item));
    return items.size() - 1;
}

bool contains(const std::vector<std::string>& words, std::string_view word) {
    return std::ranges::contains(words, word);
}

Access accessOf(const Setting& properties) {
    const std::string access = properties.textOr("access", "read");
    if (access == "read") return Access::Read;
    if (access == "write") return Access::Write;
    if (access == "read_write") return Access::ReadWrite;
    properties.at("access").reject("access must be read, write or read_write");
}

uint8_t sizeOf(const Setting& bits) {
    const int64_t count = bits.integer();
    if (count != 16 && (count <= 0 || count % 32 != 0 || count > int64_t{kMaxInstructionBytes} * 8)) {
        bits.reject("a format has 16 bits, or a multiple of 32 up to 160");
    }
    return static_cast<uint8_t>(count / 8);
}

void listImplicitRegisters(const Recipe& recipe, Layout& layout) {
    for (const Operand& operand : layout.operands) {
        if (operand.implicitRegister.empty() || operand.has(0)) continue;
        if (operand.access != Access::Write) intern(layout.implicitReads, operand.implicitRegister);
        if (operand.access != Access::Read) intern(layout.implicitWrites, operand.implicitRegister);
    }
    for (std::string& name : recipe.words("reads")) intern(layout.implicitReads, std::move(name));
    for (const std::string& name : recipe.words("ignores")) std::erase(layout.implicitReads, name);
    for (std::string& name : recipe.words("writes")) intern(layout.implicitWrites, std::move(name));
}

}  // namespace

FormBuilder::FormBuilder(TargetView& view, IsaTables& tables) : view_(view), tables_(tables) {
    note("");
    adoptTables({.type = Setting::Type::Text, .string = std::string(kExamplesTable)});
}

NoteIndex FormBuilder::note(const std::string& text) {
    const auto [entry, isNew] = notes_.emplace(text, tables_.notes.size());
    if (isNew) tables_.notes.push_back(text);
    return entry->second;
}

void FormBuilder::adoptTables(const Setting& user) {
    if (user.isText() && view_.defines("table", user.string)) {
        const Setting* table = view_.find("table", user.string);
        if (table != nullptr && !std::ranges::contains(tables_.tables, user.string, &Setting::key)) {
            tables_.tables.push_back(*table);
            adoptTables(*table);
        }
    }
    for (const Setting& child : user.children) adoptTables(child);
}

uint16_t FormBuilder::classIndex(const Setting& name) {
    std::vector<Setting>& classes = tables_.classes;
    const auto found = std::ranges::find(classes, name.text(), &Setting::key);
    if (found != classes.end()) return static_cast<uint16_t>(found - classes.begin());

    classes.push_back(view_.get("class", name.text(), name));
    adoptTables(classes.back());
    SharedTables shared(tables_.tables);
    const auto kind = makeKind(classes.back(), shared);
    const std::vector<std::string_view> parts = kind->partNames();
    partNames_.emplace_back(parts.begin(), parts.end());
    return static_cast<uint16_t>(classes.size() - 1);
}

std::optional<Setting> FormBuilder::propertiesOf(const std::string& name, const Recipe& recipe) {
    Setting properties{.key = name, .origin = recipe.settings().origin};
    if (const Setting* defaults = view_.find("operand", name)) refineOperand(properties, *defaults);
    if (const Setting* operands = recipe.settings().find("operands")) {
        if (const Setting* own = operands->find(name)) refineOperand(properties, *own);
    }
    const std::string className = properties.textOr("class");
    const std::string selector = properties.textOr("as");
    if (!view_.defines("type", className) || (selector.empty() && view_.defines("class", className)))
        return properties;

    const Setting* type = view_.find("type", className);
    const Setting* entry = type != nullptr ? type->find(selector) : nullptr;
    if (entry == nullptr || alternativeOf(*entry) == nullptr) return std::nullopt;
    refineOperand(properties, *entry);
    return properties;
}

Operand FormBuilder::makeOperand(const Setting& properties, FieldPlacer& placer) {
    Operand operand{.name = properties.key,
                    .role = properties.textOr("role"),
                    .operandClass = classIndex(properties.at("class")),
                    .access = accessOf(properties),
                    .defaultValue = static_cast<uint32_t>(properties.integerOr("default", 0)),
                    .required = properties.booleanOr("required"),
                    .alwaysPrinted = properties.booleanOr("always"),
                    .keys = properties.wordsOf("key"),
                    .implicitRegister = properties.textOr("implicit"),
                    .commutesAt = properties.integerOr("commutes_at", -1),
                    .note = note(properties.textOr("doc"))};

    const std::string field = properties.textOr("field", operand.name);
    if (const Setting* bits = properties.find("bits"); bits != nullptr && !field.empty()) {
        operand.parts[0] = placer.bindAt(field, *bits, properties.textOr("doc"));
    } else if (!field.empty() && (placer.has(field) || operand.implicitRegister.empty())) {
        operand.parts[0] = placer.bind(field, properties);
    }
    if (const Setting* copy = properties.find("copy")) operand.copy = placer.bind(copy->text(), *copy);

    const std::vector<std::string>& partNames = partNames_[operand.operandClass];
    const auto bindPart = [&](const Setting& part) {
        const auto found = std::ranges::find(partNames, part.key);
        if (found == partNames.end()) return false;
        if (!part.text().empty())
            operand.parts.at(found - partNames.begin() + 1) = placer.bind(part.text(), part);
        return true;
    };
    // A format offers parts to whichever class stands in the slot; one that has no use for them leaves them.
    for (const Setting& part : properties.entriesOf("parts")) {
        if (bindPart(part) || properties.find("as") != nullptr) continue;
        part.reject(
            fmt::format("the class {} has no part {}", tables_.classes[operand.operandClass].key, part.key));
    }
    const std::vector<std::string> allowed = properties.wordsOf("allow");
    for (const Setting& part : properties.entriesOf("optional_parts")) {
        if (contains(allowed, part.key)) bindPart(part);
    }
    return operand;
}

void FormBuilder::addRules(const Recipe& recipe, Layout& layout) {
    for (const Setting& entry : recipe.settings().entriesOf("rules")) {
        const Setting* rule = &entry;
        if (entry.isText()) {
            if (!view_.defines("rule", entry.string)) entry.reject("there is no rule " + entry.string);
            rule = view_.find("rule", entry.string);
        }
        if (rule == nullptr) continue;
        adoptTables(*rule);
        intern(layout.rules, static_cast<uint16_t>(intern(tables_.rules, *rule)));
    }
}

std::optional<Form> FormBuilder::build(const std::string& id, const Recipe& recipe, const Setting& opcode,
                                       int64_t offset, bool derived) {
    const Setting& settings = recipe.settings();
    if (settings.find("syntax") == nullptr) opcode.reject(id + " has no syntax: name a signature");
    const SyntaxTemplate syntax = parseSyntax(settings.at("syntax"));
    Form form{.name = (syntax.usesName ? settings.textOr("name", id) : "") + syntax.stem,
              .suffix = settings.textOr("suffix"),
              .variant = settings.textOr("variant"),
              .alias = settings.booleanOr("alias"),
              .note = note(settings.textOr("note"))};
    if (syntax.usesName) {
        for (const std::string& name : recipe.words("also")) form.otherNames.push_back(name + syntax.stem);
    }

    // Resolve every class first: a variant that is left out must leave nothing in the tables.
    std::vector<std::string> present = recipe.words("takes");
    std::vector<Setting> written;
    for (const SyntaxTemplate::Slot& slot : syntax.slots) present.push_back(slot.name);
    const auto resolve = [&](const std::string& name, bool modifier) {
        std::optional<Setting> properties = propertiesOf(name, recipe);
        if (!properties && !derived)
            opcode.reject(fmt::format("the type of {} in {} has no class for this format", name, id));
        if (!properties) return false;
        const std::vector<std::string> needs = properties->wordsOf("needs");
        const bool wanted =
            !modifier || needs.empty() || std::ranges::find_first_of(needs, present) != needs.end();
        if (wanted && !std::ranges::contains(written, name, &Setting::key)) written.push_back(*properties);
        return true;
    };
    for (const SyntaxTemplate::Slot& slot : syntax.slots) {
        if (!resolve(slot.name, false)) return std::nullopt;
    }
    for (const std::string& name : recipe.words("modifiers")) {
        if (view_.defines("operand", name) && view_.find("operand", name) == nullptr) continue;
        if (!resolve(name, true)) return std::nullopt;
    }

    Layout layout{
        .format = settings.at("title").text(), .size = sizeOf(settings.at("bits")), .syntax = syntax.pieces};
    FieldPlacer placer(settings, layout, form, [this](const std::string& text) { return note(text); });
    std::vector<uint8_t> operandOfSlot;
    for (size_t at = 0; at < written.size(); ++at) {
        Operand operand = makeOperand(written[at], placer);
        operand.modifier = at >= syntax.slots.size();
        operand.optional = operand.modifier || syntax.slots[at].optional;
        operand.inMnemonic = !operand.modifier && syntax.slots[at].inMnemonic;
        if (!operand.modifier) operand.keys.clear();
        operandOfSlot.push_back(static_cast<uint8_t>(layout.operands.size()));
        layout.operands.push_back(operand);

        for (const Setting& tie : settings.entriesOf("tied")) {
            if (tie.text() != operand.name) continue;
            const Setting properties = propertiesOf(tie.key, recipe).value_or(Setting{});
            layout.operands.push_back({.name = tie.key,
                                       .role = properties.textOr("role"),
                                       .operandClass = operand.operandClass,
                                       .tiedTo = operand.name,
                                       .note = note(properties.textOr("doc"))});
        }
    }
    if (layout.operands.size() > kMaxOperands)
        opcode.reject(fmt::format("a form has {} operands at most", kMaxOperands));
    for (size_t index = 0; index < layout.operands.size(); ++index)
        layout.operands[index].index = static_cast<uint8_t>(index);
    for (Piece& piece : layout.syntax) {
        if (piece.type == Piece::Type::Operand) piece.index = operandOfSlot[piece.index];
    }
    const auto afterStem = std::ranges::find_if_not(layout.syntax, &Piece::isGroup);
    tables_.hasMnemonicOperands |= afterStem != layout.syntax.end() && afterStem->type != Piece::Type::Space;
    placer.finish(opcode, offset);
    addRules(recipe, layout);
    listImplicitRegisters(recipe, layout);
    form.layout = static_cast<uint32_t>(intern(tables_.layouts, std::move(layout)));
    return form;
}

}  // namespace isax
