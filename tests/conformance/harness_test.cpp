// The comparison itself: it must survive LLVM's faults and notice ours.

#include <gmock/gmock.h>

#include <algorithm>

#include "core/input/hex.h"
#include "tests/conformance/against_llvm.h"
#include "tests/conformance/comparison.h"

namespace isax::test {
namespace {

using testing::Contains;
using testing::Field;

using Harness = AgainstLlvm;

/// What a sweep of VOP2 finds once `spoil` has changed the tables of GFX9.
Differences differencesAfter(void (*spoil)(Form& form)) {
    const Isa& sound = shipped("gfx900");
    IsaTables tables = sound.tables();
    for (Form& form : tables.forms) {
        tables.layouts.resize(std::max<size_t>(tables.layouts.size(), form.layout + 1));
        tables.layouts[form.layout] = sound.layoutOf(form);
        if (form.name == "v_and_b32") spoil(form);
    }
    const Isa spoiled(sound.target(), tables);
    const LlvmOracle llvm(sound.target());
    const std::vector<std::string> space{"00ss sss. .... .... .... ...1 .... ...."};
    Comparison comparison(spoiled, llvm);
    comparison.ofSamples(Sampler(sound).ofSpaces(space, 1));
    return comparison.differences();
}

TEST_F(Harness, NoticesAWrongOpcode) {
    EXPECT_THAT(differencesAfter([](Form& form) { form.name = "v_or_b32"; }),
                Contains(Field(&Difference::kind, "bytes")));
}

TEST_F(Harness, NoticesAMissingInstruction) {
    EXPECT_THAT(differencesAfter([](Form& form) { form.match |= ~form.mask; }),
                Contains(Field(&Difference::kind, "not_valid")));
}

TEST_F(Harness, KeepsTheSamplesAroundOneThatCrashesLlvm) {
    const std::vector<Sample> samples{
        {bytesOf("00 00 81 bf")}, {bytesOf("f9 06 02 02 02 06 06 07")}, {bytesOf("01 05 00 02")}};
    const auto readings = LlvmOracle(shipped("gfx900").target()).disassemble(samples);
    ASSERT_EQ(readings.size(), 3U);
    EXPECT_EQ(readings[0].text, "s_endpgm");
    EXPECT_EQ(readings[2].text, "v_add_f32_e32 v0, v1, v2");
}

TEST_F(Harness, KeepsAnOpenBlockFromTheNextText) {
    const std::vector<std::string> texts{"vpstttt", "vmax.u32 q7, q0, q5", "vmax.u32 q8, q0, q5"};
    const auto encodings = LlvmOracle(shipped("mve").target()).assemble(texts);
    ASSERT_EQ(encodings.size(), 3U);
    EXPECT_EQ(hexBytes(encodings[1].bytes), "20 ff 4a e6");
    EXPECT_NE(encodings[2].error, "");
}

}  // namespace
}  // namespace isax::test
