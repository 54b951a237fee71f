// The vector formats that came with GFX11. All bytes are those of llvm-mc-22.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/analysis/meaning.h"
#include "core/analysis/port.h"
#include "tests/support/expectations.h"
#include "tests/support/shipped.h"

namespace isax::test {
namespace {

using testing::HasSubstr;

/// The ported line, or else the reason and any offer.
std::string portOf(std::string_view from, std::string_view to, std::string_view line) {
    const auto result =
        port(shippedCatalog(), shipped(from), traceOf(from, line).instruction, shipped(to), {});
    if (result) return textOf(shipped(to), result->assembled, {});
    return result.error().reason + " " + result.error().offer.value_or(Fix{}).label;
}

TEST(DualIssue, EncodesBothHalves) {
    expectBothWays("gfx1100", "v_dual_mul_f32 v9, s6, v7 :: v_dual_and_b32 v20, 15, v8",
                   "06 0e e4 c8 8f 10 14 09");
    expectBothWays("gfx1100", "v_dual_mov_b32 v8, 0x1234 :: v_dual_fmaak_f32 v21, v6, v7, 0x1234",
                   "ff 00 02 ca 06 0f 14 08 34 12 00 00");
    expectBothWays("gfx1100", "v_dual_fmamk_f32 v8, v1, 0x1234, v2 :: v_dual_add_f32 v9, v2, v6",
                   "01 05 88 c8 02 0d 08 08 34 12 00 00");
    expectBothWays("gfx1200", "v_dual_mov_b32 v8, v1 :: v_dual_mov_b32 v9, v5", "01 01 10 ca 05 01 08 08");
}

TEST(DualIssue, ExplainsEachRule) {
    const auto refusal = [](std::string_view line) { return encodeLine("gfx1100", line); };
    EXPECT_THAT(refusal("v_dual_mov_b32 v8, v1 :: v_dual_mov_b32 v10, v2"),
                HasSubstr("v8 and v10 are both even"));
    EXPECT_THAT(refusal("v_dual_mov_b32 v8, v1 :: v_dual_mov_b32 v9, v5"),
                HasSubstr("v1 and v5 are both 1 modulo 4"));
    EXPECT_THAT(refusal("v_dual_add_f32 v8, v1, v3 :: v_dual_add_f32 v9, v2, v7"), HasSubstr("the two src1"));
    EXPECT_THAT(refusal("v_dual_fmac_f32 v8, v1, v3 :: v_dual_fmamk_f32 v9, v2, 3.0, v6"),
                HasSubstr("addends"));
    EXPECT_THAT(refusal("v_dual_mov_b32 v8, 100 :: v_dual_mov_b32 v9, 200"), HasSubstr("one literal"));
    EXPECT_THAT(refusal("v_dual_mov_b32 v8, s1 :: v_dual_cndmask_b32 v9, s2, v3"), HasSubstr("constant bus"));
    EXPECT_THAT(refusal("v_dual_add_f32 v8, -v1, v3 :: v_dual_mov_b32 v9, v2"), HasSubstr("no bits for neg"));
    EXPECT_THAT(refusal("v_dual_mov_b32 v8, v1"), HasSubstr("expected '::'"));
    EXPECT_THAT(refusal("v_dual_mov_b32 v8, v1 :: v_mov_b32 v9, v2"),
                HasSubstr("the second half of the pair"));
    EXPECT_THAT(refusal("v_dual_and_b32 v8, v1, v3 :: v_dual_mov_b32 v9, v2"),
                HasSubstr("only be the second half"));
    EXPECT_THAT(encodeLine("gfx1100w64", "v_dual_mov_b32 v8, v1 :: v_dual_mov_b32 v9, v2"),
                HasSubstr("error: "));
}

TEST(DualIssue, TracesEachOpcodeToItsHalf) {
    const Trace pair = traceOf("gfx1100", "v_dual_mul_f32 v9, s6, v7 :: v_dual_and_b32 v20, 15, v8");
    EXPECT_EQ(pair.id, "v_dual_mul_f32");
    EXPECT_EQ(pair.atBit(22)->meaning, "v_dual_mul_f32");
    EXPECT_EQ(pair.atBit(17)->meaning, "v_dual_and_b32");
    EXPECT_EQ(pair.atBit(49)->meaning, "v20");
    EXPECT_EQ(pair.atBit(56)->meaning, "v9");
}

TEST(DualIssue, PortsKeepBothHalvesInPlace) {
    const std::string_view line = "v_dual_sub_f32 v8, v1, v3 :: v_dual_max_f32 v9, v2, v4";
    EXPECT_EQ(portOf("gfx1100", "gfx1200", line),
              "v_dual_sub_f32 v8, v1, v3 :: v_dual_max_num_f32 v9, v2, v4");
    EXPECT_THAT(portOf("gfx1100", "gfx1030", line), HasSubstr("has no VOPD"));
    EXPECT_THAT(portOf("gfx1200", "gfx1100", "v_dual_mov_b32 v8, v1 :: v_dual_mov_b32 v9, v5"),
                HasSubstr("banks"));
}

TEST(WaveMatrix, SizesOperandsByChipAndWave) {
    expectBothWays("gfx1100", "v_wmma_f16_16x16x16_f16 v[40:47], v[8:15], v[16:23], 1.0 op_sel:[0,0,1]",
                   "28 60 42 cc 08 21 ca 1b");
    expectBothWays("gfx1100w64",
                   "v_wmma_i32_16x16x16_iu8 v[40:43], v[8:11], v[16:19], v[40:43] neg_lo:[1,1,0] clamp",
                   "28 c0 44 cc 08 21 a2 7c");
    expectBothWays("gfx1200w64", "v_swmmac_f16_16x16x32_f16 v[40:41], v[8:9], v[16:19], v7 index_key:3",
                   "28 58 52 cc 08 21 1e 1c");
    EXPECT_THAT(
        encodeLine("gfx1200", "v_swmmac_f16_16x16x32_f16 v[40:43], v[8:11], v[16:23], v7 index_key:3"),
        HasSubstr("0 to 1"));
}

TEST(Graphics, InterpolatesInRegistersAndExportsRows) {
    expectBothWays("gfx1100", "lds_param_load v9, attr7.z wait_vdst:3", "09 1e 03 ce");
    expectBothWays("gfx1200", "ds_direct_load v9 wait_va_vdst:3 wait_vm_vsrc:1", "09 00 93 ce");
    expectBothWays("gfx1100", "v_interp_p2_f32 v9, -v6, v7, v8 clamp wait_exp:2", "09 82 01 cd 06 0f 22 24");
    expectBothWays("gfx1200", "export dual_src_blend1 v6, off, v7, off done row_en",
                   "65 29 00 f8 06 00 07 00");
    EXPECT_EQ(portOf("gfx900", "gfx1200", "exp pos0 v6, v7, v8, v9 done"), "export pos0 v6, v7, v8, v9 done");
    EXPECT_THAT(portOf("gfx900", "gfx1100", "v_interp_p2_f32 v9, v6, attr0.x"),
                HasSubstr("another instruction"));
}

TEST(Graphics, APortNeitherAddsNorDropsAWait) {
    EXPECT_EQ(portOutcome("gfx1100", "gfx1200", "lds_direct_load v9 wait_vdst:3"),
              "ds_direct_load v9 wait_va_vdst:3 wait_vm_vsrc:1");
    EXPECT_EQ(portOutcome("gfx1200", "gfx1100", "ds_direct_load v9 wait_vm_vsrc:1"),
              "lds_direct_load v9 wait_vdst:0");
    EXPECT_EQ(portOutcome("gfx1200", "gfx1100", "ds_direct_load v9"), "none");
}

TEST(DotProduct, DoesNotPortSignedFactorsAsUnsigned) {
    EXPECT_THAT(portOf("gfx1030", "gfx1100", "v_dot4_i32_i8 v9, v6, v7, v8"), HasSubstr("neg_lo:[1,1,0]"));
    EXPECT_EQ(portOf("gfx1030", "gfx1100", "v_dot2c_f32_f16 v9, v6, v7"), "v_dot2acc_f32_f16 v9, v6, v7");
    EXPECT_EQ(portOf("gfx900", "gfx1200", "v_pk_max_f16 v9, v6, v7"), "v_pk_max_num_f16 v9, v6, v7");
}

}  // namespace
}  // namespace isax::test
