// What the catalog knows besides bits, against LLVM's instruction tables.

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/catalog/target_lists.h"
#include "tests/conformance/against_llvm.h"
#include "tests/conformance/differences.h"

namespace isax::test {
namespace {

using Tables = AgainstLlvm;
using Names = std::set<std::string>;

/// One of our instructions beside an opcode that LLVM assembles it to.
struct Pairing {
    const Form* form;
    const Identity* identity;
    std::string opcodeName;
    LlvmOpcode opcode;
};

/// A form that holds several data types pairs with several opcodes, which only a walk over its fields
/// reaches.
std::vector<Pairing> pairings(const Isa& isa) {
    const LlvmOracle llvm(isa.target());
    const Sampler sampler(isa);
    const unsigned wanders = llvm.settings().wholeScope ? 100 : 0;
    std::vector<std::string> texts;
    std::vector<const Form*> forms;
    for (const FormCases& cases : sampler.forms()) {
        const FormCase& distinct = cases.distinct().value();
        if (distinct.instruction.form->alias) continue;
        // Without the rest of a block, the opcode that LLVM reports is the opener's.
        texts.push_back(distinct.text);
        for (unsigned seed = 0; seed < wanders; ++seed) texts.push_back(cases.wandered(seed).text);
        forms.resize(texts.size(), distinct.instruction.form);
    }
    const std::vector<LlvmEncoding> encodings = llvm.identify(texts);
    const auto opcodes = llvm.opcodes();
    std::set<std::pair<const Form*, std::string>> seen;
    std::vector<Pairing> found;
    for (size_t index = 0; index < texts.size(); ++index) {
        const std::string& name = encodings[index].opcode;
        if (!opcodes.contains(name) || !seen.emplace(forms[index], name).second) continue;
        found.push_back({forms[index], &isa.identityOf(*forms[index]), name, opcodes.at(name)});
    }
    return found;
}

std::string joined(const Names& names) {
    return fmt::format("{}", fmt::join(names, " "));
}

/// Asks for each mnemonic bare: LLVM complains of the operands only if the processor has the instruction.
void compareMnemonics(const Isa& isa, const LlvmOracle& llvm, Differences& differences) {
    Names stems;
    for (const auto& [name, opcode] : llvm.opcodes()) {
        if (!opcode.mnemonic.empty() && llvm.inScope(name)) stems.insert(opcode.mnemonic);
    }
    std::vector<std::string> spellings;
    for (std::string stem : stems) {
        for (const std::string& suffix : llvm.settings().suffixes) {
            if (stem.ends_with(suffix)) stem.resize(stem.size() - suffix.size());
        }
        for (const std::string& suffix : llvm.settings().suffixes) spellings.push_back(stem + suffix);
    }
    const Pattern unknown("requires wavesize|not supported|invalid instruction");
    const std::vector<LlvmEncoding> answers = llvm.assemble(spellings);
    for (size_t index = 0; index < spellings.size(); ++index) {
        if (!unknown.foundIn(answers[index].error) && isa.formsSpelled(spellings[index]).empty()) {
            differences.push_back({"missing", spellings[index], "LLVM says: " + answers[index].error});
        }
    }
}

void compareOpcodes(const LlvmOracle& llvm, const std::vector<Pairing>& ours, Differences& differences) {
    for (const auto& [name, opcode] : llvm.opcodes()) {
        if (llvm.inScope(name) && !std::ranges::contains(ours, name, &Pairing::opcodeName)) {
            differences.push_back({"missing", name, "no form assembles to this opcode"});
        }
    }
}

void compareTailPredication(unsigned bit, const std::vector<Pairing>& ours, Differences& differences) {
    for (const Pairing& pairing : ours) {
        const bool theirs = ((pairing.opcode.targetFlags >> bit) & 1U) != 0;
        if (pairing.identity->hasTrait("tail_predicable") != theirs) {
            differences.push_back({"tail_predication", pairing.identity->id,
                                   fmt::format("LLVM says {} of {}", theirs, pairing.opcodeName)});
        }
    }
}

/// LLVM pairs only some encodings of an instruction, so all of them speak for it together.
void compareCommuting(const std::vector<Pairing>& ours, Differences& differences) {
    std::map<std::string, std::string> idOfPseudo;
    for (const Pairing& pairing : ours) idOfPseudo[pairing.opcode.pseudo] = pairing.identity->id;
    std::map<const Identity*, Names> partners;
    std::set<const Identity*> commutable;
    std::set<const Identity*> paired;
    Names ids;
    for (const Pairing& pairing : ours) {
        ids.insert(pairing.identity->id);
        Names& theirs = partners[pairing.identity];
        if (pairing.opcode.commutable) commutable.insert(pairing.identity);
        if (!pairing.opcode.partner.empty()) paired.insert(pairing.identity);
        if (idOfPseudo.contains(pairing.opcode.partner)) theirs.insert(idOfPseudo[pairing.opcode.partner]);
    }
    for (auto& [identity, theirs] : partners) {
        if (commutable.contains(identity) && !paired.contains(identity)) theirs.insert(identity->id);
        const std::string partner = ids.contains(identity->commutesTo) ? identity->commutesTo : "";
        if (partner == joined(theirs)) continue;
        differences.push_back({"commuting", identity->id,
                               fmt::format("ours: {}; LLVM: {}", partner.empty() ? "none" : partner,
                                           theirs.empty() ? "none" : joined(theirs))});
    }
}

/// One pseudo must be one id, and an id that changes its name must keep a pseudo.
void compareIdentities(const std::vector<Pairing>& ours, const std::vector<Pairing>& older,
                       Differences& differences) {
    std::multimap<std::string, const Pairing*> olderByPseudo;
    std::map<std::string, Names> olderNames;
    for (const Pairing& pairing : older) {
        olderByPseudo.emplace(pairing.opcode.pseudo, &pairing);
        olderNames[pairing.identity->id].insert(pairing.form->name);
    }
    Names confirmed;
    for (const Pairing& pairing : ours) {
        const auto [first, last] = olderByPseudo.equal_range(pairing.opcode.pseudo);
        for (auto other = first; other != last; ++other) {
            if (other->second->identity->id == pairing.identity->id) {
                confirmed.insert(pairing.identity->id);
            } else {
                differences.push_back(
                    {"split_identity", pairing.identity->id,
                     fmt::format("{} is also {}", other->first, other->second->identity->id)});
            }
        }
    }
    for (const Pairing& pairing : ours) {
        const auto names = olderNames.find(pairing.identity->id);
        if (names == olderNames.end() || names->second.contains(pairing.form->name)) continue;
        // The test of encodings shows that LLVM takes each other name for the same bytes.
        if (std::ranges::find_first_of(pairing.form->otherNames, names->second) !=
            pairing.form->otherNames.end())
            continue;
        if (confirmed.insert(pairing.identity->id).second) {
            differences.push_back({"unknown_rename", pairing.identity->id,
                                   fmt::format("{} was {}", pairing.form->name, joined(names->second))});
        }
    }
}

TEST_P(Tables, AgreeOnInstructionsRenamesCommutingAndTailPredication) {
    const LlvmOracle llvm(target());
    const LlvmSettings& settings = llvm.settings();
    const std::vector<Pairing> ours = pairings(isa());
    ASSERT_FALSE(ours.empty());
    ASSERT_TRUE(settings.wholeScope || !settings.suffixes.empty())
        << "nothing would find a missing instruction";

    Differences differences;
    if (!settings.suffixes.empty()) compareMnemonics(isa(), llvm, differences);
    if (settings.wholeScope) compareOpcodes(llvm, ours, differences);
    if (settings.tailPredicableBit) compareTailPredication(*settings.tailPredicableBit, ours, differences);
    if (!target().dialect.commutedOperands.empty()) compareCommuting(ours, differences);

    std::vector<Pairing> older;
    for (const Target& other : shippedCatalog().targets()) {
        if (&other == &rootOf(shippedCatalog().targets(), target())) break;
        if (!other.base.empty() || other.dialect.architecture != target().dialect.architecture) continue;
        std::ranges::move(pairings(shippedCatalog().isa(other)), std::back_inserter(older));
    }
    compareIdentities(ours, older, differences);
    expectOnlyListed("tables", target().name, differences);
}

INSTANTIATE_TEST_SUITE_P(Llvm, Tables, eachTarget(), targetName);

}  // namespace
}  // namespace isax::test
