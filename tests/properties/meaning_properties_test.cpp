#include <map>

#include "core/analysis/commute.h"
#include "core/analysis/port.h"
#include "core/codec/form_printer.h"
#include "core/codec/trace.h"
#include "tests/properties/property.h"

namespace isax::test {
namespace {

using MeaningProperties = Properties;

/// The operands of an instruction by name, in the notation that leaves out units and ignored bits.
std::map<std::string, std::string> operandsOf(const Trace& traced) {
    std::map<std::string, std::string> operands;
    for (const TracedOperand& operand : traced.operands) {
        if (operand.modifier && operand.text.empty()) continue;
        const Operand* written = traced.instruction.layout->findOperand(operand.name);
        if (written == nullptr || !written->tiedTo.empty()) continue;
        operands[operand.name] =
            printOperand(*traced.isa, traced.instruction, *written, {}, Notation::Portable);
        // GFX12 has only this way to write an offset of zero, so the two come back as one.
        if (operand.name == "soffset" && operands[operand.name] == "null") operands[operand.name] = "0";
    }
    return operands;
}

/// The same operation on the same operands, in this encoding or another one.
bool meansTheSame(const Isa& isa, const Trace& original, const Assembled& result) {
    const Trace traced = trace(isa, result);
    RC_LOG() << "came back as " << traced.text << '\n';
    if (traced.id != original.id) return false;
    if (operandsOf(traced) == operandsOf(original)) return true;
    return std::ranges::any_of(otherEncodings(isa, result.instruction), [&](const Assembled& other) {
        return trace(isa, other).bytes == original.bytes;
    });
}

TEST_P(MeaningProperties, CommutingTwiceKeepsTheMeaning) {
    int commuted = 0;
    holds([&] {
        const Trace original = trace(isa(), anyCase().bytes);
        RC_LOG() << original.text << '\n';
        const std::string& partner = isa().identityOf(*original.instruction.form).commutesTo;
        const auto once = commute(isa(), original.instruction);
        if (!once) {
            RC_ASSERT(!once.error().empty());
            return;
        }
        ++commuted;
        const Trace swapped = trace(isa(), *once);
        RC_LOG() << "commutes to " << swapped.text << '\n';
        RC_ASSERT(swapped.id == partner);
        const auto twice = commute(isa(), once->instruction);
        RC_ASSERT(twice.has_value());
        RC_ASSERT(meansTheSame(isa(), original, *twice));
    });
    EXPECT_EQ(commuted > 0, !target().dialect.commutedOperands.empty());
}

TEST_P(MeaningProperties, PortingThereAndBackKeepsTheMeaning) {
    const Catalog& catalog = shippedCatalog();
    int ported = 0;
    holds([&] {
        const Trace original = trace(isa(), anyCase().bytes);
        const Isa& other = catalog.isa(catalog.targets()[below(catalog.targets().size())]);
        RC_LOG() << original.text << " to " << other.target().name << '\n';
        const auto there = port(catalog, isa(), original.instruction, other);
        if (!there) {
            RC_ASSERT(!there.error().reason.empty());
            return;
        }
        ++ported;
        RC_LOG() << "is " << trace(other, there->assembled).text << '\n';
        const auto back = port(catalog, other, there->assembled.instruction, isa());
        RC_LOG() << (back ? "" : back.error().reason + '\n');
        RC_ASSERT(back.has_value());
        if (there->swapped == back->swapped) {
            RC_ASSERT(meansTheSame(isa(), original, back->assembled));
            return;
        }
        const auto unswapped = commute(isa(), back->assembled.instruction);
        RC_ASSERT(unswapped.has_value());
        RC_ASSERT(meansTheSame(isa(), original, *unswapped));
    });
    EXPECT_GT(ported, 0);
}

INSTANTIATE_TEST_SUITE_P(Seeded, MeaningProperties, mainTargets(), targetName);

}  // namespace
}  // namespace isax::test
