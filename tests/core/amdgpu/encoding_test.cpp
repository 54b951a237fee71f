// The bytes and the printed texts are llvm-mc-22's.

#include <gtest/gtest.h>

#include <initializer_list>
#include <string_view>

#include "tests/support/shipped.h"

namespace isax::test {
namespace {

struct Case {
    std::string_view target;
    std::string_view written;
    std::string_view bytes;
    std::string_view printed = written;
};

void expectCases(std::initializer_list<Case> cases) {
    for (const Case& each : cases) {
        EXPECT_EQ(encodeLine(each.target, each.written), each.bytes) << each.written;
        EXPECT_EQ(decodeHex(each.target, each.bytes), each.printed) << each.target;
    }
}

TEST(AmdEncoding, ScalarFormats) {
    expectCases({
        {"gfx600", "s_ashr_i64 s[6:7], vcc, 33", "6a a1 86 91"},
        {"gfx700", "s_mov_b64 flat_scratch, [s10,s11]", "0a 04 e8 be", "s_mov_b64 flat_scratch, s[10:11]"},
        {"gfx803", "s_mov_b32 flat_scratch_hi, ttmp3", "73 00 e7 be"},
        {"gfx900", "s_mov_b32 ttmp3, shared_limit", "ec 00 ef be", "s_mov_b32 ttmp3, src_shared_limit"},
        {"gfx900", "s_xor_b32 s9, 0x1357, 0x1357", "ff ff 09 88 57 13 00 00"},
        {"gfx803", "s_cmpk_lt_i32 s17, -300", "d4 fe 11 b3", "s_cmpk_lt_i32 s17, 0xfed4"},
        {"gfx600", "s_cbranch_cdbguser 0xfff0", "f0 ff 98 bf", "s_cbranch_cdbguser 65520"},
        {"gfx900", "s_mov_b32 s[2*3], (1 << 9) | 5", "ff 00 86 be 05 02 00 00", "s_mov_b32 s6, 0x205"},
    });
}

TEST(AmdEncoding, SymbolicOperands) {
    expectCases({
        {"gfx803", "s_waitcnt expcnt(2) & vmcnt_sat(99)", "2f 0f 8c bf", "s_waitcnt expcnt(2)"},
        {"gfx900", "s_waitcnt vmcnt(37), lgkmcnt(4)", "75 84 8c bf", "s_waitcnt vmcnt(37) lgkmcnt(4)"},
        {"gfx900", "s_getreg_b32 s11, hwreg(HW_REG_TMA_HI, 3, 9)", "d3 40 8b b8"},
        {"gfx700", "s_setreg_b32 {size: 7, id: 5}, s12", "05 30 8c b9",
         "s_setreg_b32 hwreg(HW_REG_GPR_ALLOC, 0, 7), s12"},
        {"gfx600", "s_sendmsghalt sendmsg(MSG_GS_DONE, GS_OP_EMIT, 2)", "23 02 91 bf"},
        {"gfx803", "s_sendmsg sendmsg(12, 5, 1)", "5c 01 90 bf"},
        {"gfx803", "s_set_gpr_idx_on s19, gpr_idx(DST,SRC1)", "13 0a 11 bf",
         "s_set_gpr_idx_on s19, gpr_idx(SRC1,DST)"},
        {"gfx700", R"x(ds_swizzle_b32 v9, v7 offset:swizzle(BITMASK_PERM,"p1i0p"))x",
         "15 11 d4 d8 07 00 00 09"},
        {"gfx803", "ds_swizzle_b32 v9, v7 offset:swizzle(BROADCAST,16,11)", "70 01 7a d8 07 00 00 09"},
        {"gfx900", "ds_swizzle_b32 v9, v7 offset:swizzle(ROTATE,1,13)", "a0 c5 7a d8 07 00 00 09"},
    });
}

TEST(AmdEncoding, ConstantsFollowTheOperandsType) {
    expectCases({
        {"gfx700", "v_mul_f32 v9, 0.15915494, v7", "ff 0e 12 10 83 f9 22 3e",
         "v_mul_f32_e32 v9, 0x3e22f983, v7"},
        {"gfx803", "v_mul_f32 v9, 0.15915494, v7", "f8 0e 12 0a", "v_mul_f32_e32 v9, 0.15915494, v7"},
        {"gfx803", "v_mul_f16 v9, 0xc000, v7", "f5 0e 12 44", "v_mul_f16_e32 v9, -2.0, v7"},
        {"gfx803", "v_mul_f16 v9, 0.333, v7", "ff 0e 12 44 54 35 00 00", "v_mul_f16_e32 v9, 0x3554, v7"},
        {"gfx900", "v_max_u16 v9, 0xfff5, v7", "ff 0e 12 5e f5 ff 00 00", "v_max_u16_e32 v9, 0xfff5, v7"},
        {"gfx900", "v_max_u16 v9, -11, v7", "cb 0e 12 5e", "v_max_u16_e32 v9, -11, v7"},
        {"gfx600", "v_rcp_f64 v[8:9], 6.5", "ff 5e 10 7e 00 00 1a 40", "v_rcp_f64_e32 v[8:9], 0x401a0000"},
        {"gfx600", "v_rcp_f64 v[8:9], 0x40100000", "f6 5e 10 7e", "v_rcp_f64_e32 v[8:9], 4.0"},
        {"gfx900", "v_sub_f32 v9, neg(2.0), v7", "f5 0e 12 04", "v_sub_f32_e32 v9, -2.0, v7"},
        {"gfx900", "v_sub_f32_e64 v9, neg(2.0), v7", "09 00 02 d1 f4 0e 02 20"},
        {"gfx900", "v_rcp_f64 v[8:9], neg(3)", "08 00 65 d1 83 00 00 20", "v_rcp_f64_e64 v[8:9], neg(3)"},
        {"gfx803", "v_not_b32 v9, lit(7)", "ff 56 12 7e 07 00 00 00", "v_not_b32_e32 v9, lit(0x7)"},
        {"gfx900", "v_madmk_f32 v9, v6, 4.0, v7", "06 0f 12 2e 00 00 80 40",
         "v_madmk_f32 v9, v6, 0x40800000, v7"},
    });
}

TEST(AmdEncoding, VectorVariants) {
    expectCases({
        {"gfx600", "v_min_f32 v9, v6, s7", "09 00 1e d2 06 0f 00 00", "v_min_f32_e64 v9, v6, s7"},
        {"gfx700", "v_fma_f32 v9, -v6, |s7|, -|v8| clamp div:2", "09 0e 96 d2 06 0f 20 bc"},
        {"gfx900", "v_cmpx_ge_u32 s9, v7", "09 0e bc 7d", "v_cmpx_ge_u32_e32 vcc, s9, v7"},
        {"gfx803", "v_subb_u32 v9, s[14:15], v6, v7, s[16:17]", "09 0e 1d d1 06 0f 42 00",
         "v_subb_u32_e64 v9, s[14:15], v6, v7, s[16:17]"},
        {"gfx803", "v_or_b32 v9, sext(v6), v7 dst_sel:WORD_1 src1_sel:BYTE_2", "f9 0e 12 28 06 15 0e 02",
         "v_or_b32_sdwa v9, sext(v6), v7 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD "
         "src1_sel:BYTE_2"},
        {"gfx900", "v_cmp_lt_f16_sdwa s[14:15], -s6, v7 src0_sel:WORD_1", "f9 0e 42 7c 06 8e 95 06",
         "v_cmp_lt_f16_sdwa s[14:15], -s6, v7 src0_sel:WORD_1 src1_sel:DWORD"},
        {"gfx803", "v_cmp_lt_f16_sdwa vcc, v6, v7", "f9 0e 42 7c 06 00 06 06",
         "v_cmp_lt_f16 vcc, v6, v7 src0_sel:DWORD src1_sel:DWORD"},
        {"gfx900", "v_max_f32 v9, -v6, |v7| row_ror:9 bank_mask:0x5 bound_ctrl:0", "fa 0e 12 16 06 29 99 f5",
         "v_max_f32_dpp v9, -v6, |v7| row_ror:9 row_mask:0xf bank_mask:0x5 bound_ctrl:1"},
        {"gfx900", "v_sub_i16 v9, v6, v7 op_sel:[0,1,1]", "09 50 9f d2 06 0f 02 00"},
        {"gfx900", "v_pk_mul_f16 v9, v6, s7 op_sel_hi:[0,1] neg_hi:[1,0]", "09 41 90 d3 06 0f 00 10"},
        {"gfx600", "v_writelane_b32 v9, s6, m0", "06 f8 12 04"},
        {"gfx803", "v_interp_p1lv_f16 v9, -v6, attr13.z, v7 high", "09 00 75 d2 8d 0d 1e 44"},
    });
}

TEST(AmdEncoding, MemoryFormats) {
    expectCases({
        {"gfx700", "s_load_dwordx4 s[12:15], s[6:7], 0x4321", "ff 06 86 c0 21 43 00 00"},
        {"gfx900", "s_store_dword s9, s[6:7], s13 offset:-0x24 glc", "43 42 43 c0 dc ff 1f 1a"},
        {"gfx600", "ds_wrxchg2_rtn_b32 v[8:9], v5, v6, v7 offset0:3 offset1:200 gds",
         "03 c8 ba d8 05 06 07 08"},
        {"gfx700", "buffer_load_dwordx2 v[8:10], v[6:7], s[12:15], 9 addr64 offset:77 slc tfe",
         "4d 80 34 e0 06 08 c3 89"},
        {"gfx803", "buffer_load_ubyte v6, s[12:15], s9 offen lds", "00 10 41 e0 06 00 03 09"},
        {"gfx803", "tbuffer_store_format_xy v[8:9], v6, s[12:15], nfmt:5, dfmt:11, s9 idxen",
         "00 a0 da ea 06 08 03 09",
         "tbuffer_store_format_xy v[8:9], v6, s[12:15], s9 "
         "format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_SINT] idxen"},
        {"gfx700", "flat_atomic_cmpswap v9, v[4:5], v[6:7] glc", "00 00 c5 dc 04 06 00 09"},
        {"gfx900", "global_store_short v6, v9, s[12:13] offset:-77", "b3 9f 68 dc 06 09 0c 00"},
        {"gfx900", "scratch_load_dwordx2 v[8:9], off, s13 offset:77", "4d 40 54 dc 00 00 0d 08"},
        {"gfx900", "image_sample_c v[8:10], v[4:5], s[16:23], s[12:15] dmask:0xd tfe d16",
         "00 0d a1 f0 04 08 64 80"},
        {"gfx803", "exp param9 v6, v6, off, off compr vm", "93 16 00 c4 06 00 00 00"},
    });
}

}  // namespace
}  // namespace isax::test
