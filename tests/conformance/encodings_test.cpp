#include <algorithm>
#include <iostream>

#include "tests/conformance/against_llvm.h"
#include "tests/conformance/comparison.h"

namespace isax::test {
namespace {

using Encodings = AgainstLlvm;

std::vector<std::string> aliasTexts(const Sampler& sampler) {
    std::vector<std::string> texts;
    for (const FormCases& cases : sampler.forms()) {
        const FormCase& distinct = cases.distinct().value();
        const Form& form = *distinct.instruction.form;
        const std::string text = sampler.wholeText(distinct);
        if (!cases.decodable()) {
            texts.push_back(text);
            for (const FormCase& boundary : cases.boundaries()) texts.push_back(sampler.wholeText(boundary));
        }
        if (!text.starts_with(form.name)) continue;
        for (const std::string& name : form.otherNames) texts.push_back(name + text.substr(form.name.size()));
    }
    return texts;
}

/// What is valid on `neighbour` under a mnemonic that `isa` has too. The mnemonics have a test of their own.
std::vector<std::string> borrowedTexts(const Isa& isa, const Isa& neighbour) {
    std::vector<std::string> texts;
    for (const Form& form : neighbour.tables().forms) {
        if (isa.formsSpelled(form.name + form.suffix).empty()) continue;
        const FormCases cases(neighbour, form);
        if (!cases.distinct()) continue;
        texts.push_back(cases.distinct()->text);
        for (int wander = 0; wander < 3; ++wander) texts.push_back(cases.wandered(texts.size()).text);
    }
    return texts;
}

TEST_P(Encodings, AgreeInBothDirections) {
    const LlvmOracle llvm(target());
    const Sampler sampler(isa());
    for (const Form* form : sampler.barrenForms()) {
        ADD_FAILURE() << "no valid operands were found for " << form->name << form->suffix << " in "
                      << isa().layoutOf(*form).format << (form->alias ? ", an alias" : "");
    }

    std::vector<Sample> samples = sampler.ofForms();
    std::ranges::move(sampler.aroundForms(), std::back_inserter(samples));
    std::ranges::move(sampler.ofSpaces(llvm.settings().spaces, llvm.settings().fills),
                      std::back_inserter(samples));
    for (const std::string& hex : listedExamples("encodings", target().name, "example_bytes")) {
        samples.push_back({bytesOf(hex)});
    }
    const size_t sampleCount = samples.size();
    Comparison comparison(isa(), llvm);
    comparison.ofSamples(std::move(samples));
    comparison.ofTexts(aliasTexts(sampler));
    comparison.ofTexts(listedExamples("encodings", target().name, "example"));
    for (const std::string& neighbour : llvm.settings().neighbours) {
        comparison.ofTexts(borrowedTexts(isa(), shipped(neighbour)));
    }

    std::cout << target().name << ": " << isa().tables().forms.size() << " forms, " << sampleCount
              << " samples, " << comparison.agreed() << " encodings agree, "
              << comparison.differences().size() << " differ\n";
    EXPECT_GT(comparison.agreed(), isa().tables().forms.size());
    expectOnlyListed("encodings", target().name, comparison.differences());
}

INSTANTIATE_TEST_SUITE_P(Llvm, Encodings, eachTarget(), targetName);

}  // namespace
}  // namespace isax::test
