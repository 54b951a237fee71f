#include <gtest/gtest.h>

#include <string>

#include "core/analysis/meaning.h"
#include "tests/support/expectations.h"
#include "tests/support/shipped.h"

namespace isax::test {
namespace {

TEST(RdnaVector, GivesTheBytesOfLlvm) {
    expectBothWays("gfx1100", "v_add_f16_e32 v9.h, v3.l, v127.h", "03 ff 13 65");
    expectBothWays("gfx1100", "v_mul_f16_e64 v201.l, -v3.h, s7 op_sel:[1,0,0] clamp",
                   "c9 88 35 d5 03 0f 00 20");
    expectBothWays("gfx1100", "v_fmac_f16_e64 v9.h, v3.l, v4.h op_sel:[0,1,1,1]", "09 50 36 d5 03 09 02 00");
    expectBothWays("gfx1100", "v_cmp_lt_i16_e64 s9, v3.h, v4.l op_sel:[1,0,0]", "09 08 31 d4 03 09 02 00");
    expectBothWays("gfx1100", "v_swap_b16 v9.h, v3.l", "03 cd 12 7f");
    expectBothWays("gfx1100", "v_cndmask_b16 v9.h, -v3.l, v4.h, s6", "09 50 5d d6 03 09 1a 20");
    expectBothWays("gfx1100", "v_xor3_b32_e64_dpp v9, v3, v4, s6 row_share:3 row_mask:0x5 bank_mask:0xf fi:1",
                   "09 00 40 d6 fa 08 1a 00 03 53 05 5f");
    expectBothWays("gfx1100", "v_sub_f32_e64_dpp v9, -v3, |v4| mul:2 dpp8:[1,0,3,2,5,4,7,6]",
                   "09 02 04 d5 e9 08 02 28 03 c1 54 de");
    expectBothWays("gfx1100", "v_cmpx_gt_u32 v3, v4 dpp8:[1,0,3,2,5,4,7,6]", "e9 08 98 7d 03 c1 54 de");
    expectBothWays("gfx1100", "v_clz_i32_u32_e32 v9, m0", "7d 72 12 7e");
    expectBothWays("gfx1100w64",
                   "v_add_co_u32_e64_dpp v9, s[6:7], v3, v4 row_shr:2 row_mask:0xf bank_mask:0xf",
                   "09 06 00 d7 fa 08 02 00 03 12 01 ff");
    expectBothWays("gfx1150", "v_fma_f32_e64_dpp v9, v3, s4, 2.0 row_mirror row_mask:0xf bank_mask:0xf",
                   "09 00 13 d6 fa 08 d0 03 03 40 01 ff");
    expectBothWays("gfx1200", "v_add_f16_e32 v9, v3, v127", "03 ff 12 64");
    expectBothWays("gfx1200", "v_add_f64_e32 v[8:9], 0.5, v[3:4]", "f0 06 10 04");
    expectBothWays("gfx1200", "v_s_rsq_f16 s9, -|s3| clamp", "09 81 87 d6 03 00 00 20");
    expectBothWays("gfx1200", "v_cvt_f32_bf8_e64 v9, v3 byte_sel:1", "09 10 ed d5 03 01 00 00");
    expectBothWays("gfx1200", "v_cvt_sr_fp8_f32 v9, v3, v4 byte_sel:1", "09 20 6b d7 03 09 02 00");
    expectBothWays("gfx1200", "v_minimummaximum_f32 v9, v3, s4, 0x40400000",
                   "09 00 6c d6 03 09 fc 03 00 00 40 40");
    expectBothWays("gfx1200", "v_permlanex16_var_b32 v9, v3, v4 op_sel:[0,1]", "09 10 10 d7 03 09 02 00");
    expectBothWays("gfx1200t16", "v_cvt_pk_fp8_f32 v9.h, v3, v4 op_sel:[0,0,1]", "09 40 69 d7 03 09 02 00");
}

TEST(RdnaVector, TakesTheOtherSpellingsOfLlvm) {
    EXPECT_EQ(encodeLine("gfx1100", "v_add_f16 v200, v3, v4"), "c8 00 32 d5 03 09 02 00");
    EXPECT_EQ(encodeLine("gfx1100", "v_fma_f16 v9, v3, v4, v5 op_sel:[1,0,0,1]"), "09 48 48 d6 03 09 16 04");
    EXPECT_EQ(encodeLine("gfx1100", "v_ffbh_u32 v9, v3"), "03 73 12 7e");
    EXPECT_EQ(encodeLine("gfx1200", "v_max_f32 v9, v3, v4"), "03 09 12 2c");
    EXPECT_EQ(encodeLine("gfx1200", "v_cmp_lt_f16 vcc_lo, v3.h, v4.l"), "83 09 02 7c");
    EXPECT_EQ(encodeLine("gfx1100", "v_pk_fmac_f16 v9, 1.0, v4"), "ff 08 12 78 00 3c 00 00");
    EXPECT_EQ(encodeLine("gfx1100", "v_pk_fmac_f16 v9, 0x3c003c00, v4"), "f2 08 12 78");
}

TEST(RdnaVector, ReadsBoundCtrlZeroAsEachGenerationDoes) {
    EXPECT_EQ(encodeLine("gfx1030", "v_mov_b32 v9, v3 row_shl:1 bound_ctrl:0"), "fa 02 12 7e 03 01 09 ff");
    EXPECT_EQ(encodeLine("gfx1100", "v_mov_b32 v9, v3 row_shl:1 bound_ctrl:0"), "fa 02 12 7e 03 01 01 ff");
}

TEST(RdnaVector, NamesTheCauseOfARefusal) {
    expectRefusal("gfx1100", "v_add_f32_dpp v9, -v3, v4 dpp8:[0,1,2,3,4,5,6,7]", "no bits for neg, abs");
    expectRefusal("gfx1100", "v_and_b32 v9, -v3, v4", "takes no neg modifier");
    expectRefusal("gfx1100", "v_add_f16_e32 v9.l, v128.l, v4.l", "only v0 to v127");
    expectRefusal("gfx1100", "v_add_f16 v9.l, v3, v4.l", "has .l or .h, or none has");
    expectRefusal("gfx1100", "v_add_f16 v9.l, v3.l, v4.l op_sel:[1,0,0]", "disagrees");
    expectRefusal("gfx1100", "v_add_f16 v9.l, s3.h, v4.l", "only a VGPR");
    expectRefusal("gfx1100", "v_mov_b16 v9, v3", "only for halves");
    expectRefusal("gfx1100", "v_fma_f32 v9, v3, s4, v5 row_shl:1", "must be a VGPR");
    expectRefusal("gfx1200", "v_fma_f32 v9, v3, v4, 1.25 row_shl:1", "needs a literal");
    expectRefusal("gfx1200", "v_add_f16 v9.l, v3.l, v4.l", "whole register");
    expectRefusal("gfx1100", "v_div_fmas_f32 v9, s3, s4, v5", "constant bus");
    EXPECT_NE(decodeHex("gfx1200", "83 09 12 64").find("only in true16 mode"), std::string::npos);
}

TEST(RdnaVector, ReadsOnlyTheLowHalfOfVccInWave32) {
    const auto reads = [](std::string_view target) {
        return traceOf(target, "v_div_fmas_f32 v9, v3, v4, v5").instruction.layout->implicitReads;
    };
    EXPECT_EQ(reads("gfx1030"), (std::vector<std::string>{"exec", "vcc_lo"}));
    EXPECT_EQ(reads("gfx1200w64"), (std::vector<std::string>{"exec", "vcc"}));
}

TEST(RdnaVector, PortsHalvesOnlyWhereTheyCanBeReached) {
    EXPECT_EQ(portOutcome("gfx900", "gfx1100", "v_fma_f16 v9, v3, v4, v5 op_sel:[1,0,0,1]"),
              "v_fma_f16 v9.h, v3.h, v4.l, v5.l op_sel:[1,0,0,1]");
    EXPECT_EQ(portOutcome("gfx1100", "gfx1030", "v_max_u16 v9.h, v3.l, v4.h"),
              "v_max_u16 v9, v3, v4 op_sel:[0,1,1]");
    EXPECT_EQ(portOutcome("gfx1030", "gfx1200", "v_add_f16 v200, v3, v4"), "v_add_f16_e64 v200, v3, v4");
    EXPECT_EQ(portOutcome("gfx1100", "gfx1200t16", "v_add_f16_e64 v9.l, v3.h, v4.l"),
              "v_add_f16_e64 v9.l, v3.h, v4.l op_sel:[1,0,0]");
    EXPECT_EQ(portOutcome("gfx1100", "gfx1030", "v_add_f16 v9.h, v3.l, v4.l"), "none");
    EXPECT_EQ(portOutcome("gfx1100", "gfx1200", "v_add_f16_e64 v9.l, s3, v4.l op_sel:[1,0,0]"), "none");
}

TEST(RdnaVector, PortsThroughRenamesAndOffersWhatDiffers) {
    EXPECT_EQ(portOutcome("gfx900", "gfx1200", "v_mul_legacy_f32 v9, v3, v4"),
              "v_mul_dx9_zero_f32_e32 v9, v3, v4");
    EXPECT_EQ(portOutcome("gfx1200", "gfx900", "v_add_f64 v[8:9], v[2:3], v[4:5]"),
              "v_add_f64 v[8:9], v[2:3], v[4:5]");
    EXPECT_EQ(portOutcome("gfx1200", "gfx1100", "v_minimum_f32 v9, v3, v4"),
              "nearest: v_min_f32_e32 v9, v3, v4");
    EXPECT_EQ(portOutcome("gfx1030", "gfx900", "v_cmpx_lt_f32_e64 -v3, s4"),
              "nearest: v_cmpx_lt_f32_e64 exec, -v3, s4");
    EXPECT_EQ(portOutcome("gfx1100", "gfx1030", "v_fma_f32 v9, v3, v4, v5 row_shl:1"), "none");
}

TEST(RdnaVector, CommutesHalvesWithTheirSources) {
    EXPECT_EQ(commuted("gfx1100", "v_sub_f16 v9.l, v3.h, v4.l"), "v_subrev_f16_e32 v9.l, v4.l, v3.h");
    EXPECT_EQ(commuted("gfx1100", "v_add_f16_e64 v9.h, s3, v4.l op_sel:[1,0,1]"),
              "v_add_f16_e64 v9.h, v4.l, s3 op_sel:[0,1,1]");
    EXPECT_EQ(commuted("gfx1100", "v_max_u16 v9.l, v3.h, v4.l"), "v_max_u16 v9.l, v4.l, v3.h op_sel:[0,1,0]");
}

}  // namespace
}  // namespace isax::test
