#include "core/analysis/advice.h"

#include <gmock/gmock.h>

#include "tests/support/shipped.h"

namespace isax::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Diagnostic adviceOn(std::string_view target, std::string_view statement, const Context& context = {}) {
    const auto assembled = assemble(shipped(target), statement, context);
    if (assembled) return {{}, "accepted"};
    return advise(shippedCatalog(), shipped(target), statement, context, assembled.error());
}

std::string fixOf(const Diagnostic& diagnostic) {
    return diagnostic.fix.value_or(Fix{}).statement;
}

TEST(Advice, AReusedNameGetsTheDifferenceAndTheNewName) {
    const Diagnostic advice = adviceOn("gfx900", "v_add_u32  v1, vcc, v2, v3");

    EXPECT_THAT(advice.full(), HasSubstr("on gfx900 v_add_u32 writes no carry; write v_add_co_u32"));
    EXPECT_EQ(fixOf(advice), "v_add_co_u32  v1, vcc, v2, v3");
    EXPECT_THAT(advice.worksOn, ElementsAre("gfx803"));
}

TEST(Advice, AnOldNameKeepsItsSuffixInTheFix) {
    EXPECT_EQ(fixOf(adviceOn("gfx803", "v_sub_i32_e64 v1, s[2:3], v2, v3")),
              "v_sub_u32_e64 v1, s[2:3], v2, v3");
}

TEST(Advice, AShortEncodingThatCannotHoldAnOperandGetsTheLongOne) {
    const std::string_view line = "v_sub_f32_e32 v1, v2, s3";
    const Diagnostic advice = adviceOn("gfx900", line);

    EXPECT_EQ(advice.span.in(line), "s3");
    EXPECT_EQ(fixOf(advice), "v_sub_f32_e64 v1, v2, s3");
    EXPECT_THAT(advice.full(), HasSubstr("v_subrev_f32_e32 v1, s3, v2"));
}

TEST(Advice, ASlipOfTheFingersIsMended) {
    EXPECT_EQ(fixOf(adviceOn("gfx900", "s_endpmg")), "s_endpgm");
}

TEST(Advice, ALineInABlockGetsItsSuffix) {
    EXPECT_EQ(fixOf(adviceOn("mve", "vadd.i32 q0, q1, q2", traceOf("mve", "vpst").next)),
              "vaddt.i32 q0, q1, q2");
}

}  // namespace
}  // namespace isax::test
