// Every processor that LLVM names is a target with LLVM's instructions, or is refused by name.

#include <gmock/gmock.h>

#include "core/catalog/examples.h"
#include "tests/conformance/against_llvm.h"

namespace isax::test {
namespace {

class Processors : public AgainstLlvm {};

/// An example of every form that the architecture has, so that both a missing and an extra one would show.
std::vector<std::string> examplesAround(const Target& target) {
    std::map<std::string, std::string> byMnemonic;
    for (const Target& other : shippedCatalog().targets()) {
        if (std::abs(&other - &target) > 1 && other.base != target.name) continue;
        const Isa& isa = shippedCatalog().isa(other);
        for (const Form& form : isa.tables().forms) {
            if (byMnemonic.contains(form.name)) continue;
            if (const auto example = exampleOf(isa, form)) byMnemonic[form.name] = example->source;
        }
    }
    std::vector<std::string> examples;
    examples.reserve(byMnemonic.size());
    for (auto& [mnemonic, source] : byMnemonic) examples.push_back(std::move(source));
    return examples;
}

TEST_P(Processors, AnAliasAssemblesAsItsTargetDoes) {
    const std::vector<std::string> examples = examplesAround(target());
    const std::vector<LlvmEncoding> expected = LlvmOracle(target()).assemble(examples);
    for (const auto& [chip, number] : target().dialect.elf.chips) {
        if (!std::ranges::contains(target().aliases, chip)) continue;
        Target alias = target();
        alias.llvm = {.triple = target().llvm.triple, .cpu = chip};
        const std::vector<LlvmEncoding> found = LlvmOracle(alias).assemble(examples);
        for (size_t index = 0; index < examples.size(); ++index)
            EXPECT_EQ(found[index].bytes, expected[index].bytes) << chip << ": " << examples[index];
    }
}

INSTANTIATE_TEST_SUITE_P(Llvm, Processors,
                         testing::Values("gfx600", "gfx700", "gfx803", "gfx900", "gfx1010", "gfx1011",
                                         "gfx1030", "gfx1100", "gfx1100f16", "gfx1150", "gfx1200"),
                         targetName);

TEST(ProcessorNames, AllUpToGfx1201Resolve) {
    for (const auto& [chip, number] : shippedCatalog().findTarget("gfx900")->dialect.elf.chips)
        EXPECT_EQ(shippedCatalog().findTarget(chip) != nullptr, !chip.starts_with("gfx125")) << chip;
}

}  // namespace
}  // namespace isax::test
