#include "core/definitions/targets.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/codec/scanner.h"

namespace isax {
namespace {

Dialect toDialect(const std::string& architecture, const Setting& settings) {
    settings.allowOnly({"title", "comments", "separator", "optional_commas", "unit_bytes", "wide_from",
                        "padding", "align_counts_bytes", "addends_in_place", "passed_over", "metadata_blocks",
                        "commuted_operands", "lane_masks", "elf_machine", "elf_chip_mask", "elf_chips",
                        "elf_code_mark"});
    Dialect dialect{.architecture = architecture,
                    .title = settings.at("title").text(),
                    .comments = settings.at("comments").words(),
                    .separator = settings.textOr("separator"),
                    .optionalCommas = settings.booleanOr("optional_commas"),
                    .unitBytes = static_cast<uint8_t>(settings.at("unit_bytes").integer()),
                    .wideFrom = static_cast<uint32_t>(settings.integerOr("wide_from", 0)),
                    .padding = settings.textOr("padding"),
                    .alignCountsBytes = settings.booleanOr("align_counts_bytes"),
                    .addendsInPlace = settings.booleanOr("addends_in_place"),
                    .passedOver = settings.wordsOf("passed_over")};
    for (const Setting& block : settings.entriesOf("metadata_blocks"))
        dialect.metadataBlocks.emplace_back(block.key, block.text());
    if (dialect.unitBytes != 2 && dialect.unitBytes != 4) settings.reject("unit_bytes must be 2 or 4");
    if (dialect.comments.empty()) settings.reject("comments needs at least one marker");
    dialect.laneMasks = settings.wordsOf("lane_masks");
    for (const Setting& pair : settings.entriesOf("commuted_operands")) {
        dialect.commutedOperands.emplace_back(pair.key, pair.text());
    }
    dialect.elf = {.machine = static_cast<uint16_t>(settings.integerOr("elf_machine", 0)),
                   .chipMask = static_cast<uint32_t>(settings.integerOr("elf_chip_mask", 0)),
                   .codeMark = settings.textOr("elf_code_mark")};
    for (const Setting& chip : settings.entriesOf("elf_chips"))
        dialect.elf.chips.emplace_back(chip.key, static_cast<uint32_t>(chip.integer()));
    return dialect;
}

const Setting& modeNamed(const Architecture& architecture, const std::string& name, const Setting& user) {
    const std::span<const Setting> modes = architecture.section("mode");
    const auto found = std::ranges::find(modes, name, &Setting::key);
    if (found == modes.end()) user.reject("there is no mode " + name);
    found->allowOnly({"replaces", "label", "llvm_feature", "lanes"});
    return *found;
}

void switchMode(Target& target, const Target& base, const Setting& mode) {
    std::ranges::replace(target.modes, mode.at("replaces").text(), mode.key);
    target.chip = base.chip.empty() ? base.name : base.chip;
    target.label = base.label + " " + mode.at("label").text();
    target.summary = base.summary + (base.chip.empty() ? ", in " : " and ") + mode.key;
    target.shownByDefault = false;
    target.llvm.features += (target.llvm.features.empty() ? "" : ",") + mode.at("llvm_feature").text();
}

/// Gives the newest target what it leaves unsaid, from the one that it starts from.
void startFrom(Architecture& architecture, const Setting& entry, const Setting& named) {
    Target& target = architecture.targets.back();
    const std::span earlier(architecture.targets.data(), &target);
    const auto base = std::ranges::find_if(earlier, [name = fold(named.text())](const Target& each) {
        return each.name == name || each.generation == name || std::ranges::contains(each.aliases, name);
    });
    if (base == earlier.end())
        named.reject(fmt::format("{} is not an earlier target of {}", named.text(), architecture.name));
    target.base = base->name;
    target.summary = entry.textOr("summary", "Starts from " + base->name);
    target.shownByDefault = entry.booleanOr("shown_by_default", true);
    target.llvm = {.triple = entry.textOr("llvm_triple", base->llvm.triple),
                   .cpu = entry.textOr("llvm_cpu", base->llvm.cpu),
                   .features = entry.textOr("llvm_features", base->llvm.features)};
    target.group = entry.textOr("group", base->group);
    if (entry.find("modes") == nullptr) target.modes = base->modes;
    if (const Setting* mode = entry.find("mode"))
        switchMode(target, *base, modeNamed(architecture, mode->text(), *mode));
}

}  // namespace

void readTargets(Architecture& architecture, Origin firstFile) {
    const Setting dialectSettings{.key = "the dialect of " + architecture.name,
                                  .children = architecture.sections["dialect"],
                                  .origin = firstFile};
    const Dialect dialect = toDialect(architecture.name, dialectSettings);
    for (const Setting& entry : architecture.sections["target"]) {
        if (entry.key.empty() || entry.key != fold(entry.key) ||
            entry.key.find_first_of(" ,") != std::string::npos)
            entry.reject("a target's name is one word in lower case");
        entry.allowOnly({"starts_from", "generation", "label", "summary", "aliases", "shown_by_default",
                         "llvm_triple", "llvm_cpu", "llvm_features", "group", "modes", "mode"});
        architecture.targets.push_back({.name = entry.key,
                                        .generation = entry.textOr("generation", entry.key),
                                        .label = entry.textOr("label", entry.key),
                                        .summary = entry.textOr("summary"),
                                        .aliases = entry.wordsOf("aliases"),
                                        .shownByDefault = entry.booleanOr("shown_by_default"),
                                        .dialect = dialect,
                                        .llvm = {.triple = entry.textOr("llvm_triple"),
                                                 .cpu = entry.textOr("llvm_cpu", entry.key),
                                                 .features = entry.textOr("llvm_features")},
                                        .group = entry.textOr("group"),
                                        .modes = entry.wordsOf("modes")});
        if (const Setting* base = entry.find("starts_from")) startFrom(architecture, entry, *base);
        Target& target = architecture.targets.back();
        for (const std::string& mode : target.modes)
            target.lanes =
                static_cast<uint8_t>(modeNamed(architecture, mode, entry).integerOr("lanes", target.lanes));
    }
    architecture.sections.erase("mode");
    architecture.sections.erase("dialect");
    architecture.sections.erase("target");
}

}  // namespace isax
