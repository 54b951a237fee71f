#include "core/definitions/definitions.h"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/definitions/documentation.h"
#include "core/input/file.h"

namespace isax {
namespace {

constexpr std::array<std::string_view, 10> kSections{"dialect", "target", "format", "variant", "signature",
                                                     "operand", "type",   "class",  "table",   "rule"};

Setting toSetting(const toml::node& node, std::string key, uint32_t file) {
    Setting setting{.key = std::move(key), .origin = {file, node.source().begin.line}};
    if (const toml::table* table = node.as_table()) {
        std::vector<std::pair<const toml::key*, const toml::node*>> entries;
        for (const auto& [name, value] : *table) entries.emplace_back(&name, &value);
        std::ranges::sort(entries, {}, [](const auto& entry) {
            return std::pair(entry.first->source().begin.line, entry.first->source().begin.column);
        });
        for (const auto& [name, value] : entries) {
            setting.children.push_back(toSetting(*value, std::string(name->str()), file));
        }
    } else if (const toml::array* list = node.as_array()) {
        setting.type = Setting::Type::List;
        for (const toml::node& item : *list) setting.children.push_back(toSetting(item, "", file));
    } else if (const auto* text = node.as_string()) {
        setting.type = Setting::Type::Text;
        setting.string = text->get();
    } else if (const auto* number = node.as_integer()) {
        setting.type = Setting::Type::Integer;
        setting.number = number->get();
    } else if (const auto* truth = node.as_boolean()) {
        setting.type = Setting::Type::Boolean;
        setting.number = truth->get() ? 1 : 0;
    } else {
        setting.reject("a value must be text, an integer, true or false, a list or a table");
    }
    return setting;
}

Setting parseFile(const DefinitionFile& file, uint32_t index) {
    try {
        return toSetting(toml::parse(file.text), "", index);
    } catch (const toml::parse_error& error) {
        throw DefinitionError({index, error.source().begin.line}, std::string(error.description()));
    }
}

Dialect toDialect(const std::string& architecture, const Setting& settings) {
    settings.allowOnly({"title", "comments", "separator", "optional_commas", "unit_bytes", "wide_from",
                        "padding", "align_counts_bytes", "addends_in_place", "passed_over", "metadata_blocks",
                        "commuted_operands",
                        "elf_machine", "elf_chip_mask", "elf_chips", "elf_code_mark"});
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

void readTargets(Architecture& architecture, Origin firstFile) {
    const Setting dialectSettings{.key = "the dialect of " + architecture.name,
                                  .children = architecture.sections["dialect"],
                                  .origin = firstFile};
    const Dialect dialect = toDialect(architecture.name, dialectSettings);
    for (const Setting& entry : architecture.sections["target"]) {
        entry.allowOnly({"generation", "label", "summary", "aliases", "shown_by_default", "llvm_triple",
                         "llvm_cpu", "llvm_features"});
        architecture.targets.push_back({.name = entry.key,
                                        .generation = entry.textOr("generation", entry.key),
                                        .label = entry.textOr("label", entry.key),
                                        .summary = entry.textOr("summary"),
                                        .aliases = entry.wordsOf("aliases"),
                                        .shownByDefault = entry.booleanOr("shown_by_default"),
                                        .dialect = dialect,
                                        .llvm = {.triple = entry.textOr("llvm_triple"),
                                                 .cpu = entry.textOr("llvm_cpu", entry.key),
                                                 .features = entry.textOr("llvm_features")}});
    }
    architecture.sections.erase("dialect");
    architecture.sections.erase("target");
}

}  // namespace

std::vector<DefinitionFile> readDefinitionFiles(const std::filesystem::path& folder) {
    std::vector<DefinitionFile> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.path().extension() != ".toml") continue;
        auto text = readFile(entry.path());
        if (!text) throw std::runtime_error(text.error());
        files.push_back({entry.path().string(), std::move(*text)});
    }
    std::ranges::sort(files, {}, &DefinitionFile::name);
    return files;
}

std::vector<Architecture> parseDefinitions(const std::vector<DefinitionFile>& files) {
    std::vector<Architecture> architectures;
    std::vector<Origin> firstFiles;
    std::map<std::string, Origin> seen;
    const auto claim = [&](const std::string& what, const Setting& entry) {
        const auto [first, isNew] = seen.emplace(what, entry.origin);
        if (isNew) return;
        entry.reject(fmt::format("{} is already defined at {}:{}", what, files[first->second.file].name,
                                 first->second.line));
    };

    for (uint32_t index = 0; index < files.size(); ++index) {
        Setting root = parseFile(files[index], index);
        const std::string name = root.at("architecture").text();
        auto architecture = std::ranges::find(architectures, name, &Architecture::name);
        if (architecture == architectures.end()) {
            architecture = architectures.insert(architecture, {name});
            firstFiles.push_back(root.at("architecture").origin);
        }
        for (Setting& entry : root.children) {
            if (entry.key == "architecture") continue;
            if (!entry.isTable()) entry.reject(fmt::format("{} must be a table", entry.key));
            if (std::ranges::find(kSections, entry.key) == kSections.end() && !isProseSection(entry.key)) {
                claim("the instruction " + entry.key, entry);
                architecture->instructions.push_back(std::move(entry));
                continue;
            }
            for (Setting& child : entry.children) {
                claim(fmt::format("the {} {} {}", name, entry.key, child.key), child);
                architecture->sections[entry.key].push_back(std::move(child));
            }
        }
    }
    for (size_t index = 0; index < architectures.size(); ++index)
        readTargets(architectures[index], firstFiles[index]);
    return architectures;
}

}  // namespace isax
