#include <gtest/gtest.h>

#include <string>

#include "core/analysis/meaning.h"
#include "core/analysis/port.h"
#include "tests/support/expectations.h"
#include "tests/support/shipped.h"

namespace isax::test {
namespace {

/// Empty where there is no exact equivalent.
std::string ported(std::string_view from, std::string_view to, std::string_view line) {
    const Assembled source = assemble(shipped(from), line, {}).value();
    const auto result = port(shippedCatalog(), shipped(from), source.instruction, shipped(to), {});
    return result ? textOf(shipped(to), result->assembled, {}) : "";
}

/// Empty where the sources cannot be exchanged.
TEST(AmdPort, KeepsTheValueOfAConstant) {
    EXPECT_EQ(ported("gfx900", "gfx700", "v_add_f32 v9, 0.15915494, v7"), "v_add_f32_e32 v9, 0x3e22f983, v7");
    EXPECT_EQ(ported("gfx700", "gfx900", "v_add_f32 v9, 0x3e22f983, v7"), "v_add_f32_e32 v9, 0.15915494, v7");
    EXPECT_EQ(ported("gfx803", "gfx600", "v_cvt_f32_f16 v9, 2.0"), "v_cvt_f32_f16_e32 v9, lit(0x4000)");
    EXPECT_EQ(ported("gfx803", "gfx600", "v_rcp_f64 v[8:9], 0.15915494309189532"), "");
}

TEST(AmdPort, ConvertsScalarOffsets) {
    EXPECT_EQ(ported("gfx600", "gfx900", "s_load_dword s9, s[6:7], 0x21"), "s_load_dword s9, s[6:7], 0x84");
    EXPECT_EQ(ported("gfx600", "gfx900", "s_load_dword s9, s[6:7], s3"), "s_load_dword s9, s[6:7], s3");
    EXPECT_EQ(ported("gfx900", "gfx700", "s_load_dword s9, s[6:7], 0x22"), "");
    EXPECT_EQ(ported("gfx900", "gfx803", "s_load_dword s9, s[6:7], -4"), "");
}

TEST(AmdPort, KeepsTheMeaningOfSymbols) {
    EXPECT_EQ(ported("gfx803", "gfx900", "s_waitcnt vmcnt(15) expcnt(7) lgkmcnt(15)"),
              "s_waitcnt vmcnt(63) expcnt(7) lgkmcnt(15)");
    EXPECT_EQ(ported("gfx900", "gfx803", "s_waitcnt vmcnt(20)"), "");
    EXPECT_EQ(ported("gfx803", "gfx900", "s_getreg_b32 s9, hwreg(15)"), "");
    EXPECT_EQ(ported("gfx900", "gfx803", "ds_swizzle_b32 v9, v7 offset:swizzle(FFT,5)"),
              "ds_swizzle_b32 v9, v7 offset:57349");
    EXPECT_EQ(ported("gfx803", "gfx700", "ds_swizzle_b32 v9, v7 offset:57349"), "");
    EXPECT_EQ(ported("gfx700", "gfx803", "tbuffer_load_format_x v9, off, s[4:7], dfmt:4, nfmt:7, 0"),
              "tbuffer_load_format_x v9, off, s[4:7], 0 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_FLOAT]");
    EXPECT_EQ(ported("gfx700", "gfx803", "tbuffer_load_format_x v9, off, s[4:7], nfmt:6, 0"), "");
}

TEST(AmdPort, FollowsTheOperationAndNotItsName) {
    EXPECT_EQ(ported("gfx900", "gfx700", "v_subbrev_co_u32 v9, vcc, v6, v7, vcc"),
              "v_subbrev_u32_e32 v9, vcc, v6, v7, vcc");
    EXPECT_EQ(ported("gfx803", "gfx900", "v_mad_i16 v9, v6, v7, v8"), "v_mad_legacy_i16 v9, v6, v7, v8");
    EXPECT_EQ(ported("gfx900", "gfx803", "v_mad_i16 v9, v6, v7, v8"), "");
    EXPECT_EQ(ported("gfx600", "gfx900", "v_mul_lo_i32 v9, v6, v7"), "v_mul_lo_u32 v9, v6, v7");
}

TEST(AmdCommute, MovesEverythingThatBelongsToASource) {
    EXPECT_EQ(commuted("gfx900", "v_pk_add_f16 v9, v6, v7 op_sel:[1,0] neg_hi:[0,1]"),
              "v_pk_add_f16 v9, v7, v6 op_sel:[0,1] neg_hi:[1,0]");
    EXPECT_EQ(commuted("gfx900", "v_add_i16 v9, v6, v7 op_sel:[1,0,1]"),
              "v_add_i16 v9, v7, v6 op_sel:[0,1,1]");
    EXPECT_EQ(commuted("gfx900", "v_cmp_nge_f32 vcc, s6, v7"), "v_cmp_nle_f32_e64 vcc, v7, s6");
    EXPECT_EQ(commuted("gfx900", "s_cmp_lt_i32 s6, 5"), "s_cmp_gt_i32 5, s6");
    EXPECT_EQ(commuted("gfx900", "v_sub_f32 v9, -v6, v7 quad_perm:[0,1,2,3]"),
              "v_subrev_f32_dpp v9, v7, -v6 quad_perm:[0,1,2,3] row_mask:0xf bank_mask:0xf");
}

TEST(AmdCommute, RefusesWhatWouldChangeAResult) {
    EXPECT_EQ(commuted("gfx900", "v_sub_f32 v9, v6, v7 row_mirror"), "");
    EXPECT_EQ(commuted("gfx900", "v_cmp_class_f32 vcc, v6, v7"), "");
    EXPECT_EQ(commuted("gfx900", "s_min_i32 s9, s6, s7"), "");  // SCC says which source was less.
}

}  // namespace
}  // namespace isax::test
