#include "core/definitions/definitions.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/codec/scanner.h"
#include "core/definitions/documentation.h"
#include "core/definitions/targets.h"
#include "core/definitions/toml.h"
#include "core/input/file.h"

namespace isax {
namespace {

constexpr int64_t kFormatVersion = 1;

constexpr std::array<std::string_view, 11> kSections{"dialect", "target",    "mode",    "format",
                                                     "variant", "signature", "operand", "type",
                                                     "class",   "table",     "rule"};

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

void checkVersion(const Setting& root) {
    const Setting* version = root.find("format_version");
    if (version == nullptr || version->integer() == kFormatVersion) return;
    version->reject(fmt::format(
        "format_version {} is {}; this program reads format_version {}", version->integer(),
        version->integer() > kFormatVersion ? "newer than this program" : "unknown", kFormatVersion));
}

/// Version 1 once had a class say that its target has 32 lanes, which the target's modes now do.
void migrate(Setting& setting) {
    std::erase_if(setting.children, [](const Setting& child) {
        return child.key == "wave32" && child.type == Setting::Type::Boolean;
    });
    for (Setting& child : setting.children) migrate(child);
}

/// Gathers the files' definitions by architecture. A user's definition takes the place of a shipped one.
class Merger {
public:
    Merger(const std::vector<DefinitionFile>& files, size_t changeCount)
        : files_(files), changeCount_(changeCount) {
        for (uint32_t index = 0; index < files.size(); ++index) addFile(parseFile(files[index], index));
    }

    [[nodiscard]] const std::vector<Origin>& changes() const { return changes_; }

    std::vector<Architecture> finish() {
        const auto firstOwn = std::ranges::find_if(files_, &DefinitionFile::own);
        for (size_t index = 0; index < architectures_.size(); ++index) {
            if (firstOwn != files_.end())
                architectures_[index].firstStrictFile = static_cast<uint32_t>(firstOwn - files_.begin());
            readTargets(architectures_[index], firstFiles_[index]);
        }
        return std::move(architectures_);
    }

private:
    void addFile(Setting root) {
        checkVersion(root);
        if (files_[root.origin.file].own) migrate(root);
        if (root.find("architecture") == nullptr)
            throw DefinitionError({root.origin.file, 1}, "this file lacks the key architecture");
        const std::string name = root.at("architecture").text();
        auto architecture = std::ranges::find(architectures_, name, &Architecture::name);
        if (architecture == architectures_.end()) {
            architecture = architectures_.insert(architecture, {name});
            firstFiles_.push_back(root.at("architecture").origin);
        }
        for (Setting& entry : root.children) {
            const std::string section = entry.key;
            if (section == "architecture" || section == "format_version") continue;
            if (!entry.isTable()) entry.reject(fmt::format("{} must be a table", section));
            const bool isSection = std::ranges::contains(kSections, section) || isProseSection(section);
            if (!isSection || (section == "mode" && entry.find("encodings") != nullptr)) {
                add("the instruction " + section, entry, architecture->instructions, false);
                continue;
            }
            // The catalog has one list of each of these for all architectures.
            const bool global = section == "target" || section == "topic" || section == "erratum";
            for (Setting& child : entry.children) {
                add(fmt::format("the {} {}", global ? section : name + " " + section, child.key), child,
                    architecture->sections[section], section == "target" || section == "variant");
            }
        }
    }

    void add(const std::string& what, Setting& entry, std::vector<Setting>& peers, bool bearsOnOthers) {
        const bool own = files_[entry.origin.file].own;
        const auto [first, isNew] = seen_.emplace(what, entry.origin);
        const auto replaced = isNew ? peers.end() : std::ranges::find(peers, entry.key, &Setting::key);
        if (!isNew && (!own || files_[first->second.file].own || replaced == peers.end())) {
            entry.reject(fmt::format("{} is already defined at {}:{}", what, files_[first->second.file].name,
                                     first->second.line));
        }
        first->second = entry.origin;
        if (own && (!isNew || bearsOnOthers)) changes_.push_back(entry.origin);
        if (own && (!isNew || bearsOnOthers) && changes_.size() > changeCount_) return;
        (isNew ? peers.emplace_back() : *replaced) = std::move(entry);
    }

    const std::vector<DefinitionFile>& files_;
    size_t changeCount_;
    std::vector<Architecture> architectures_;
    std::vector<Origin> firstFiles_;
    std::map<std::string, Origin> seen_;
    std::vector<Origin> changes_;
};

}  // namespace

std::vector<DefinitionFile> readDefinitionFiles(const std::filesystem::path& folder) {
    std::vector<DefinitionFile> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        // Editors leave their locks and drafts under names that start with a dot.
        if (fold(entry.path().extension().string()) != ".toml" ||
            entry.path().filename().string().starts_with('.'))
            continue;
        if (entry.is_directory()) continue;
        auto text = readFile(entry.path());
        if (!text) throw std::runtime_error(text.error());
        files.push_back({entry.path().string(), std::move(*text)});
    }
    std::ranges::sort(files, {}, &DefinitionFile::name);
    return files;
}

std::vector<Architecture> parseDefinitions(const std::vector<DefinitionFile>& files, size_t changeCount) {
    return Merger(files, changeCount).finish();
}

std::vector<Origin> ownChanges(const std::vector<DefinitionFile>& files) {
    return Merger(files, SIZE_MAX).changes();
}

}  // namespace isax
