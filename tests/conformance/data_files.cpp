// Reads llvm.toml and differences.toml.

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <toml++/toml.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <stdexcept>

#include "tests/conformance/differences.h"
#include "tests/conformance/llvm_settings.h"
#include "tests/conformance/pattern.h"
#include "tests/support/shipped.h"

namespace isax::test {
namespace {

constexpr size_t kShownOfEachKind = 15;

using Node = toml::node_view<const toml::node>;

std::vector<std::string> textsOf(Node node) {
    std::vector<std::string> texts;
    if (const toml::array* list = node.as_array()) {
        for (const toml::node& entry : *list) texts.push_back(entry.value<std::string>().value());
    } else if (node) {
        texts.push_back(node.value<std::string>().value());
    }
    return texts;
}

struct Listed {
    std::vector<std::string> kinds;
    Pattern subject;
    Pattern detail;
    toml::table entry;
    uint32_t line = 0;
    bool seen = false;

    [[nodiscard]] bool covers(const Difference& difference) const {
        return std::ranges::contains(kinds, difference.kind) && subject.foundIn(difference.subject) &&
               detail.foundIn(difference.detail);
    }
};

std::vector<Listed> listedFor(std::string_view check, std::string_view target) {
    const toml::table file = toml::parse_file(ISAX_CONFORMANCE_DIR "/differences.toml");
    std::vector<Listed> listed;
    const toml::array* entries = file[check].as_array();
    if (entries == nullptr) return listed;
    for (const toml::node& node : *entries) {
        const Node entry(node);
        const uint32_t line = node.source().begin.line;
        EXPECT_TRUE(entry["on"] && entry["kind"] && entry["subject"] && entry["reason"])
            << "differences.toml:" << line << ": an entry needs on, kind, subject and reason";
        const Target* named = shippedCatalog().findTarget(target);
        while (named != nullptr && !std::ranges::contains(textsOf(entry["on"]), named->name))
            named = shippedCatalog().findTarget(named->base);
        if (named == nullptr) continue;
        listed.push_back({textsOf(entry["kind"]), Pattern(entry["subject"].value_or("")),
                          Pattern(entry["detail"].value_or("")), *node.as_table(), line,
                          named->name != target});
    }
    return listed;
}

}  // namespace

LlvmSettings llvmSettings(const Target& target) {
    const toml::table file = toml::parse_file(ISAX_CONFORMANCE_DIR "/llvm.toml");
    const auto setting = [&](std::string_view key) {
        const Node own = file["target"][target.name][key];
        return own ? own : file["architecture"][target.dialect.architecture][key];
    };
    if (!setting("spaces")) throw std::runtime_error("llvm.toml has no spaces for " + target.name);
    return {.target = target.llvm,
            .disassembles = setting("disassembles").value_or(true),
            .neighbours = textsOf(setting("neighbours")),
            .scope = setting("scope").value_or(".*"),
            .wholeScope = setting("whole_scope").value_or(false),
            .closer = setting("closer").value_or(""),
            .suffixes = textsOf(setting("suffixes")),
            .tailPredicableBit = setting("tail_predicable_bit").value<unsigned>(),
            .spaces = textsOf(setting("spaces")),
            .fills = setting("fills").value_or(1U)};
}

std::vector<std::string> listedExamples(std::string_view check, std::string_view target,
                                        std::string_view key) {
    std::vector<std::string> examples;
    for (const Listed& listed : listedFor(check, target)) {
        std::ranges::move(textsOf(listed.entry[key]), std::back_inserter(examples));
    }
    return examples;
}

void expectOnlyListed(std::string_view check, std::string_view target, const Differences& found) {
    std::vector<Listed> listed = listedFor(check, target);
    const std::string reportPath = fmt::format("{}/{}-{}.tsv", ISAX_REPORT_DIR, check, target);
    std::ofstream report(reportPath);
    std::map<std::string, std::vector<const Difference*>> unlisted;
    for (const Difference& difference : found) {
        bool covered = false;
        for (Listed& entry : listed) {
            if (entry.covers(difference)) covered = entry.seen = true;
        }
        if (covered) continue;
        unlisted[difference.kind].push_back(&difference);
        report << difference.kind << '\t' << difference.subject << '\t' << difference.detail << '\n';
    }
    for (const auto& [kind, differences] : unlisted) {
        std::string examples;
        const size_t stride = differences.size() / kShownOfEachKind + 1;
        for (size_t index = 0; index < differences.size(); index += stride) {
            examples +=
                fmt::format("\n  {}    ({})", differences[index]->subject, differences[index]->detail);
        }
        ADD_FAILURE() << fmt::format("{}: {} unlisted differences of kind {}, all in {}:{}", target,
                                     differences.size(), kind, reportPath, examples);
    }
    for (const Listed& entry : listed) {
        EXPECT_TRUE(entry.seen) << "differences.toml:" << entry.line << ": this difference is gone on "
                                << target;
    }
}

}  // namespace isax::test
