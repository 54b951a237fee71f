#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/shipped.h"

namespace isax::test {
namespace {

using testing::HasSubstr;

auto refusedWith(const char* words) {
    return testing::AllOf(testing::StartsWith("error: "), HasSubstr(words));
}

TEST(AmdRefusal, NamesTheBrokenOperandRule) {
    EXPECT_THAT(encodeLine("gfx900", "v_mul_f32_e32 v9, v6, s7"),
                refusedWith("src1 of the _e32 encoding must be a VGPR"));
    EXPECT_THAT(encodeLine("gfx900", "s_mov_b64 s[7:8], 0"), refusedWith("not aligned"));
    EXPECT_THAT(encodeLine("gfx803", "s_mov_b32 s102, 0"), refusedWith("s0 to s101"));
    EXPECT_THAT(encodeLine("gfx900", "v_rcp_f64 v[8:9], v6"), refusedWith("src0 takes 2 registers"));
    EXPECT_THAT(encodeLine("gfx900", "v_fma_f32 v9, v6, 3.0, v7"), refusedWith("needs a literal"));
    EXPECT_THAT(encodeLine("gfx900", "s_or_b32 s9, 100, 200"), refusedWith("one literal"));
    EXPECT_THAT(encodeLine("gfx803", "s_load_dword s9, s[6:7], s3 offset:4"), refusedWith("not both"));
    EXPECT_THAT(encodeLine("gfx900", "s_sendmsg sendmsg(MSG_GS)"), refusedWith("GS_OP_EMIT"));
}

TEST(AmdRefusal, NeverTruncates) {
    EXPECT_THAT(encodeLine("gfx900", "v_mov_b32 v9, v6 row_shl:1 row_mask:0x1f"), refusedWith("0 to 15"));
    EXPECT_THAT(encodeLine("gfx600", "buffer_store_dword v9, off, s[4:7], 0 offset:4096"),
                refusedWith("0 to 4095"));
    EXPECT_THAT(encodeLine("gfx900", "s_nop 0x10000"), refusedWith("65535"));
    EXPECT_THAT(encodeLine("gfx900", "v_mul_f16 v9, 70000.0, v7"), refusedWith("16-bit float"));
    EXPECT_THAT(encodeLine("gfx900", "s_mov_b32 scc, 0"), refusedWith("must be an SGPR"));
    EXPECT_THAT(encodeLine("gfx900", "image_load v9, v6, s[8:15] dmask:0x11"), refusedWith("0 to 15"));
    EXPECT_THAT(encodeLine("gfx900", "v_div_scale_f32 v9, vcc, v6, |v7|, v8"), refusedWith("no abs"));
}

TEST(AmdRefusal, CountsTheConstantBus) {
    EXPECT_THAT(encodeLine("gfx900", "v_fma_f32 v9, s6, v7, s8"), refusedWith("src0 and src2"));
    EXPECT_THAT(encodeLine("gfx900", "v_cndmask_b32 v9, s6, v7, vcc"), refusedWith("constant bus"));
    EXPECT_THAT(encodeLine("gfx700", "v_div_fmas_f32 v9, s6, v7, v8"), refusedWith("vcc and src0"));
    EXPECT_THAT(encodeLine("gfx700", "v_movreld_b32 v9, s6"), refusedWith("m0 and src0"));
    EXPECT_THAT(encodeLine("gfx700", "v_madak_f32 v9, s6, v7, 3.0"), refusedWith("the literal and src0"));
}

TEST(AmdRefusal, SizesRegistersFromOtherOperands) {
    EXPECT_THAT(encodeLine("gfx900", "buffer_load_dword v9, v6, s[4:7], 0 idxen offen"),
                refusedWith("vaddr must be 2 VGPRs"));
    EXPECT_THAT(encodeLine("gfx700", "buffer_load_dword v9, v[6:7], s[4:7], 0 addr64 offen"),
                refusedWith("cannot be combined"));
    EXPECT_THAT(encodeLine("gfx900", "global_load_dword v9, v[6:7], s[4:5]"),
                refusedWith("vaddr must be 1 VGPR"));
    EXPECT_THAT(encodeLine("gfx900", "scratch_store_dword v6, v9, s4"), refusedWith("vaddr must be off"));
    EXPECT_THAT(encodeLine("gfx803", "image_load v[8:9], v6, s[8:15] dmask:0xf d16"),
                refusedWith("vdata must be 4 VGPRs"));
    EXPECT_THAT(encodeLine("gfx900", "image_gather4 v[8:11], v6, s[8:15], s[4:7] dmask:0x5"),
                refusedWith("exactly one bit"));
}

// Each is llvm-mc-22's encoding of a valid line, with one byte changed.
TEST(AmdDecoding, NamesWhatIsWrongWithTheBits) {
    EXPECT_THAT(decodeHex("gfx900", "f9 02 12 7e 06 16 07 00"),
                HasSubstr("invalid: SRC0_SEL value 7 is reserved"));
    EXPECT_THAT(decodeHex("gfx900", "fa 02 12 7e 06 00 01 ff"),
                HasSubstr("invalid: DPP_CTRL value 256 is reserved"));
    EXPECT_THAT(decodeHex("gfx900", "09 00 6b d1 ff 00 00 00"), HasSubstr("asks for a literal"));
    EXPECT_THAT(decodeHex("gfx700", "f8 6e 12 7e"), HasSubstr("invalid: SRC0 value 248 is reserved"));
    EXPECT_THAT(decodeHex("gfx900", "09 01 86 be"), HasSubstr("unpredictable: SSRC0 is not aligned"));
    EXPECT_THAT(decodeHex("gfx900", "ff 4b 10 7e"), HasSubstr("runs past v255"));
    EXPECT_THAT(decodeHex("gfx900", "ff 0e 12 44 54 35 00 01"),
                HasSubstr("noncanonical: a 16-bit operand ignores"));
    EXPECT_THAT(decodeHex("gfx700", "ff 86 04 c0 04 00 00 00"),
                HasSubstr("noncanonical: this offset needs no literal"));
    EXPECT_THAT(decodeHex("gfx900", "00 00 50 e0 03 09 01 80"), HasSubstr("noncanonical: VADDR is ignored"));
}

}  // namespace
}  // namespace isax::test
