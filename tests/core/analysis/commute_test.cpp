#include "core/analysis/commute.h"

#include <gmock/gmock.h>

#include "core/input/hex.h"
#include "tests/support/shipped.h"

namespace isax::test {
namespace {

using testing::HasSubstr;

std::string commuted(std::string_view statement) {
    const Isa& isa = shipped("gfx900");
    const auto result = commute(isa, traceOf("gfx900", statement).instruction);
    return result ? hexBytes(trace(isa, *result).bytes) : result.error();
}

TEST(Commute, ACompareBecomesItsMirrorInBothWidths) {
    EXPECT_EQ(commuted("v_cmp_lt_f32 vcc, v2, v3"), "03 05 88 7c");
    EXPECT_EQ(commuted("v_cmp_le_u64 s[2:3], s[4:5], v[6:7]"), "02 00 ee d0 06 09 00 00");
}

TEST(Commute, ModifiersMoveWithTheirSources) {
    EXPECT_EQ(commuted("v_sub_f32 v1, -v2, |v3|"), "01 01 03 d1 03 05 02 40");
    EXPECT_EQ(commuted("v_mul_f32_sdwa v1, v2, v3 src0_sel:WORD_1 src1_sel:BYTE_2"),
              "f9 04 02 0a 03 16 02 05");
    EXPECT_EQ(commuted("v_pk_add_f16 v1, v2, v3 op_sel:[1,0] neg_lo:[1,0]"), "01 50 8f d3 03 05 02 58");
}

TEST(Commute, AScalarSecondSourceNeedsTheLongEncoding) {
    EXPECT_EQ(commuted("v_add_f32_e32 v1, s2, v3"), "01 00 01 d1 03 05 00 00");
}

TEST(Commute, WhatDoesNotCommuteIsRefused) {
    EXPECT_THAT(commuted("v_cmp_class_f32 vcc, v1, v2"), HasSubstr("not commutable"));
    EXPECT_THAT(commuted("v_add_f32_dpp v1, v2, v3 row_ror:2"), HasSubstr("across lanes"));
}

}  // namespace
}  // namespace isax::test
