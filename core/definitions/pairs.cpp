#include "core/definitions/pairs.h"

#include <fmt/core.h>

#include "core/definitions/field_placer.h"
#include "core/definitions/syntax_template.h"
#include "core/definitions/target_view.h"

namespace isax {
namespace {

constexpr std::string_view kName = "{name}";

bool fits(const HalfRecipe& half, const Setting& place) {
    const Setting* field = alternativeOf(half.format->settings().at("fields").at(place.at("opcode").text()));
    if (field == nullptr) place.reject("the opcode of this half has no field on this target");
    unsigned width = 0;
    for (const BitSpan span : parseBitSpans(field->isTable() ? field->at("bits") : *field))
        width += span.width();
    return half.half.opcode <= lowMask(width);
}

/// The half's template after its name, with `suffix` on each operand. Their classes are in its recipe
/// already.
std::string operandSyntax(const HalfRecipe& half, const std::string& suffix) {
    const Setting& syntax = half.recipe.settings().at("syntax");
    if (!syntax.text().starts_with(kName)) syntax.reject("the syntax of half a pair starts with {name}");
    std::string text = syntax.text().substr(kName.size());
    for (const SyntaxTemplate::Slot& slot : parseSyntax(syntax).slots) {
        const std::string written =
            "{" + slot.name + (slot.operandClass.empty() ? "" : ":" + slot.operandClass) + "}";
        const size_t at = text.find(written);
        if (at != std::string::npos) text.replace(at, written.size(), "{" + slot.name + suffix + "}");
    }
    return text;
}

/// What a half adds to the pair besides its template.
Setting layerOf(const HalfRecipe& half, const Setting& place) {
    const std::string& suffix = place.at("suffix").text();
    Setting layer = half.recipe.settings();
    std::erase_if(layer.children,
                  [](const Setting& entry) { return entry.key == "syntax" || entry.key == "name"; });
    for (Setting& entry : layer.children) {
        if (entry.key != "operands" && entry.key != "tied") continue;
        for (Setting& operand : entry.children) {
            operand.key += suffix;
            if (entry.key == "tied") operand.string += suffix;
        }
    }
    const Setting opcode{.type = Setting::Type::Integer,
                         .key = place.at("opcode").text(),
                         .number = half.half.opcode,
                         .origin = layer.origin};
    layer.children.push_back({.key = "pin", .children = {opcode}, .origin = layer.origin});
    return layer;
}

}  // namespace

std::optional<Recipe> pairOf(const HalfRecipe& first, const HalfRecipe& second) {
    const Setting& halves = first.format->settings().at("halves");
    const std::vector<Setting>& places = halves.children;
    if (places.size() != 2) halves.reject("a format of pairs has two halves");
    for (const Setting& place : places) place.allowOnly({"suffix", "opcode"});
    if (first.format != second.format || !fits(first, places[0])) return std::nullopt;

    Recipe pair = *first.format;
    pair.add(layerOf(first, places[0]));
    pair.add(layerOf(second, places[1]));
    const Setting syntax{
        .type = Setting::Type::Text,
        .key = "syntax",
        .string =
            fmt::format("{}{} {} {}{}", kName, operandSyntax(first, places[0].at("suffix").text()), kPairMark,
                        second.half.name, operandSyntax(second, places[1].at("suffix").text())),
        .origin = pair.settings().origin};
    pair.add({.children = {syntax}, .origin = syntax.origin});
    return pair;
}

}  // namespace isax
