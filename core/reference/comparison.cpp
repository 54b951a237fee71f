#include "core/reference/comparison.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/reference/placement.h"

namespace isax {
namespace {

using Words = std::vector<std::string>;

void addOnce(Words& words, std::string word) {
    if (!std::ranges::contains(words, word)) words.push_back(std::move(word));
}

Words without(Words words, const Words& others) {
    std::erase_if(words, [&](const auto& word) { return std::ranges::contains(others, word); });
    return words;
}

std::string listed(const Words& words) {
    return fmt::to_string(fmt::join(words, ", "));
}

/// What is compared of one instruction on one target. All is empty if the target lacks it.
struct Outline {
    Words names;
    Words places;
    Words variants;
    std::map<std::string, Words> operands;  ///< By variant.

    Outline(const Isa& isa, const std::string& id) {
        for (const Placement& placement : placementsOf(isa, id)) addOnce(places, placement.text());
        for (const Form* form : isa.formsOf(id)) {
            if (form->alias) continue;
            const Layout& layout = isa.layoutOf(*form);
            const std::string variant = form->variant.empty() ? "plain" : form->variant;
            addOnce(names, isa.halfOf(*form, id).name);
            addOnce(variants, variant);
            Words& written = operands[variant];
            for (const Operand& operand : layout.operands) {
                if (!operand.tiedTo.empty()) continue;
                addOnce(written,
                        operand.modifier ? operand.name : operand.name + ":" + isa.classOf(operand).key);
            }
        }
    }
};

/// One side of a difference: what only it has, or else what it lacks.
std::string side(const Words& own, const Words& others) {
    return own.empty() ? "no " + listed(others) : listed(own);
}

/// Before and after, each with an entry for every encoding whose operands differ.
std::pair<Words, Words> operandDifferences(const Outline& before, const Outline& after) {
    std::pair<Words, Words> sides;
    const auto compare = [&](const std::string& from, const std::string& to) {
        const Words lost = without(before.operands.at(from), after.operands.at(to));
        const Words gained = without(after.operands.at(to), before.operands.at(from));
        if (lost.empty() && gained.empty()) return;
        const bool several = before.variants.size() > 1 || after.variants.size() > 1;
        sides.first.push_back((several ? "[" + from + "] " : "") + side(lost, gained));
        sides.second.push_back((several ? "[" + to + "] " : "") + side(gained, lost));
    };
    const Words shared = without(before.variants, without(before.variants, after.variants));
    for (const std::string& variant : shared) compare(variant, variant);
    if (shared.empty()) compare(before.variants.front(), after.variants.front());
    return sides;
}

}  // namespace

std::vector<std::string> changeNames() {
    return {"added", "removed", "renamed", "renumbered", "operands", "encodings"};
}

Table compareTargets(const Reference& reference, const Target& from, const Target& to) {
    Table table{.name = fmt::format("{}-to-{}", from.name, to.name),
                .columns = {"instruction", "change", "before", "after", "summary"}};
    for (const Entry& entry : reference.list({.targets = {from.name, to.name}})) {
        const std::string& id = entry.address.name;
        const Outline before(reference.catalog().isa(from), id);
        const Outline after(reference.catalog().isa(to), id);
        const auto add = [&](const char* change, Cell old, Cell now) {
            table.rows.push_back({id, std::string(change), std::move(old), std::move(now), entry.summary});
        };
        const auto whole = [](const Outline& outline) {
            return fmt::format("{} ({})", listed(outline.names), listed(outline.places));
        };
        const auto differ = [](const Words& a, const Words& b) { return !std::ranges::is_permutation(a, b); };
        if (before.names.empty() || after.names.empty()) {
            if (!after.names.empty()) add("added", {}, whole(after));
            if (!before.names.empty()) add("removed", whole(before), {});
            continue;
        }
        if (differ(before.names, after.names)) add("renamed", listed(before.names), listed(after.names));
        // Only gaining or losing an encoding leaves the other opcodes where they were.
        if (!without(before.places, after.places).empty() && !without(after.places, before.places).empty()) {
            add("renumbered", listed(before.places), listed(after.places));
        }
        if (const auto [old, now] = operandDifferences(before, after); !old.empty()) {
            add("operands", listed(old), listed(now));
        }
        if (differ(before.variants, after.variants)) {
            add("encodings", listed(before.variants), listed(after.variants));
        }
    }
    return table;
}

}  // namespace isax
