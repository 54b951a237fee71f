#include <gtest/gtest.h>

#include "tests/support/shipped.h"

namespace isax::test {
namespace {

/// The bytes and the printed text are llvm-mc-22's.
void expectOnMve(std::string_view written, std::string_view hex, std::string_view printed = {}) {
    EXPECT_EQ(encodeLine("mve", written), hex) << written;
    EXPECT_EQ(decodeHex("mve", hex), printed.empty() ? written : printed);
}

TEST(MveEncoding, Registers) {
    expectOnMve("vmax.u32 q7, q0, q5", "20 ff 4a e6");
    expectOnMve("VADD.I16 Q3, Q6, IP", "1d ee 4c 6f", "vadd.i16 q3, q6, r12");
    expectOnMve("vcmp.u8 hs, q5, zr", "0b fe 6f 0f", "vcmp.u8 cs, q5, zr");
    expectOnMve("vmlaldava.u32 lr, r11, q6, q3", "dd fe 26 ee", "vmlalva.u32 lr, r11, q6, q3");
    expectOnMve("viwdup.u16 q5, r10, r3, #8", "1b ee e3 af");
    expectOnMve("vld43.16 {q3-q6}, [r9]!", "b9 fc e1 7e", "vld43.16 {q3, q4, q5, q6}, [r9]!");
    expectOnMve("vmov r3, r9, q6[3], q6[1]", "09 ec 13 cf");
    expectOnMve("vmov.u8 r5, q6[11]", "dd ee 70 5b");
    expectOnMve("vmov q2, q6", "2c ef 5c 41");
    expectOnMve("vorr q2, q6, q6", "2c ef 5c 41", "vmov q2, q6");
}

TEST(MveEncoding, Types) {
    expectOnMve("vsub.u16 q1, q6, q3", "1c ff 46 28", "vsub.i16 q1, q6, q3");
    expectOnMve("vdup.f32 q5, r9", "aa ee 10 9b", "vdup.32 q5, r9");
    expectOnMve("vldrh.f16 q5, [r3]", "93 ed 80 be", "vldrh.u16 q5, [r3]");
    expectOnMve("veor.f16 q5, q3, q6", "06 ff 5c a1", "veor q5, q3, q6");
    expectOnMve("vmul.f q5, q3, r6", "37 ee 66 ae", "vmul.f32 q5, q3, r6");
    expectOnMve("vmullt.p16 q5, q3, q6", "37 fe 0c be");
    expectOnMve("vmlsdavax.s8 r6, q3, q5", "f6 fe 2b 7e");
    expectOnMve("vcvtm.u16.f16 q5, q3", "b7 ff c6 a3");
    expectOnMve("vmladav.u8 r6, q3, q5", "f6 fe 0a 6f", "vmlav.u8 r6, q3, q5");
}

TEST(MveEncoding, Shifts) {
    expectOnMve("vshr.u8 q5, q3, #8", "88 ff 56 a0");
    expectOnMve("vsri.32 q5, q3, #1", "bf ff 56 a4");
    expectOnMve("vqshl.s16 q5, q3, #15", "9f ef 56 a7");
    expectOnMve("vqrshrunt.s32 q5, q3, #16", "90 fe c6 bf");
    expectOnMve("vshllb.u8 q5, q3, #7", "af fe 46 af");
    expectOnMve("vshllb.u8 q5, q3, #8", "31 fe 07 ae");
    expectOnMve("vmovlb.u8 q5, q3", "a8 fe 46 af");
    expectOnMve("vcvt.u16.f16 q5, q3, #16", "b0 ff 56 ad");
    expectOnMve("vshlc q5, r3, #32", "a0 ee c3 af");
    expectOnMve("sqrshrl r4, r7, #48, r9", "55 ea ad 97");
}

TEST(MveEncoding, Constants) {
    expectOnMve("vmov.i32 q5, #0x5cffff", "85 ef 5c ad");
    expectOnMve("vmvn.i16 q5, #0x9100", "81 ff 71 aa");
    expectOnMve("vand.i32 q5, #~0x730000", "87 ef 73 a5", "vbic.i32 q5, #0x730000");
    expectOnMve("vorn.i16 q5, #-2", "80 ef 51 a9", "vorr.i16 q5, #0x1");
    expectOnMve("vmov.i64 q5, #0xff0000ffff00ff00", "81 ff 7a ae");
    expectOnMve("vmov.f32 q5, #-0.40625", "85 ff 5a af", "vmov.f32 q5, #-4.062500e-01");
    expectOnMve("vcmla.f16 q5, q5, q3, #3*90", "aa fd 46 a8", "vcmla.f16 q5, q5, q3, #270");
}

TEST(MveEncoding, Addresses) {
    expectOnMve("vldrw.u32 q5, [r9, #-508]", "19 ed 7f bf");
    expectOnMve("vstrh.16 q5, [r9, #-0]", "09 ed 80 be");
    expectOnMve("vldrb.u8 q5, [r9]!", "b9 ed 00 be", "vldrb.u8 q5, [r9, #0]!");
    expectOnMve("vldrb.s32 q5, [r3, #0]!", "b3 ed 00 af", "vldrb.s32 q5, [r3]!");
    expectOnMve("vstrh.32 q5, [r3], #254", "ab ec 7f af");
    expectOnMve("vldrd.u64 q5, [q3, #-1016]!", "36 fd 7f bf");
    expectOnMve("vstrw.32 q5, [sp, q3, uxtw #2]", "8d ec 47 af");
    expectOnMve("vstr p0, [sp, #-12]!", "6d ed 83 af");
}

TEST(MveEncoding, Loops) {
    expectOnMve("dls lr, r9", "49 f0 01 e0");
    expectOnMve("wlstp.16 lr, r9, #4094", "19 f0 ff cf");
    expectOnMve("le lr, #-4094", "0f f0 ff cf");
    expectOnMve("le #-6", "2f f0 03 c8");
    expectOnMve("letp lr, #-10", "1f f0 05 c8");
    expectOnMve("lctp", "0f f0 01 e0");
}

TEST(MveEncoding, Blocks) {
    expectOnMve("vpstet ; vaddt.i8 q1, q2, q3 ; vmine.s8 q1, q2, q3 ; vmovltt.s8 q1, q2",
                "71 fe 4d cf 04 ef 46 28 04 ef 56 26 a8 ee 44 3f");
    expectOnMve("vptee.f16 le, q5, r3 ; vcvtt.f32.s32 q1, q2 ; vcvtne.s32.f32 q1, q2 ; vcvtte.f32.f16 q1, q2",
                "7b fe e3 5f bb ff 44 26 bb ff 44 21 3f fe 05 3e");
    expectOnMve("itet lt ; vmovlt.8 q5[3], r3 ; lsrlge r4, r7, #9 ; vcvtlt.s32.f32 s7, s12",
                "b6 bf 4a ee 70 3b 54 ea 5f 27 fd ee c6 3a");
    expectOnMve("ite cs ; vmrscs APSR_nzcv, fpscr ; vmsrlo p0, r9", "2c bf f1 ee 10 fa ed ee 10 9a",
                "ite hs ; vmrshs APSR_nzcv, fpscr ; vmsrlo p0, r9");
}

// LLVM decodes these bytes to this text and then refuses to assemble it.
TEST(MveEncoding, WhatLlvmPrintsAssemblesBack) {
    expectOnMve("vldrw.u32 q0, [r0], #-0", "30 ec 00 1f");
    expectOnMve("vpst ; vpnott", "71 fe 4d 0f 31 fe 4d 0f");
}

TEST(MveEncoding, ShiftOfZeroLeavesOffsetsUnscaled) {
    expectOnMve("vldrw.u32 q0, [r0, q1, uxtw #0]", "90 fc 42 0f", "vldrw.u32 q0, [r0, q1]");
}

}  // namespace
}  // namespace isax::test
