#include <gmock/gmock.h>

#include "core/program/program.h"
#include "tests/support/shipped.h"

namespace isax::test {
namespace {

struct Sample {
    std::string_view written;
    std::string_view hex;
    std::string_view printed = written;
};

/// The bytes and the printed text are llvm-mc-22's.
void expectAll(std::initializer_list<Sample> samples) {
    for (const Sample& sample : samples) {
        EXPECT_EQ(encodeLine("mve", sample.written), sample.hex) << sample.written;
        EXPECT_EQ(decodeHex("mve", sample.hex), sample.printed);
    }
}

TEST(ScalarExtensions, FloatArithmetic) {
    expectAll({
        {"vadd.f32 s31, s2, s17", "71 ee 28 fa"},
        {"vsub.f64 d9, d3", "39 ee 43 9b", "vsub.f64 d9, d9, d3"},
        {"vnmla.f16 s1, s2, s3", "51 ee 61 09"},
        {"vfnms.f64 d15, d0, d7", "90 ee 07 fb"},
        {"vsqrt d1, d2", "b1 ee c2 1b", "vsqrt.f64 d1, d2"},
        {"vselge.f32 s3, s4, s5", "62 fe 22 1a"},
        {"vminnm.f64 d1, d2, d3", "82 fe 43 1b"},
        {"vcmpe.f32 s7, #0.0", "f5 ee c0 3a", "vcmpe.f32 s7, #0"},
        {"vmov.f64 d3, #-1.5", "bf ee 08 3b", "vmov.f64 d3, #-1.500000e+00"},
    });
}

TEST(ScalarExtensions, FloatConversion) {
    expectAll({
        {"vcvt.f64.f32 d4, s7", "b7 ee e3 4a"},
        {"vcvtb.f16.f64 s3, d9", "f3 ee 49 1b"},
        {"vcvtm.u32.f64 s3, d9", "ff fe 49 1b"},
        {"vcvtr.s32.f16 s1, s6", "fd ee 43 09"},
        {"vcvt.s16.f32 s5, s5, #15", "fe ee 60 2a"},
        {"vcvt.f64.u32 d5, d5, #32", "bb ee c0 5b"},
        {"vrintn.f16.f16 s1, s2", "f9 fe 41 09", "vrintn.f16 s1, s2"},
    });
}

TEST(ScalarExtensions, FloatMovesAndLists) {
    expectAll({
        {"vmov s5, s6, r2, r7", "47 ec 32 2a"},
        {"vmov r2, r7, d11", "57 ec 1b 2b"},
        {"vmov.f16 r3, s9", "14 ee 90 39"},
        {"vldr d9, [r3, #-1020]", "13 ed ff 9b"},
        {"vldr s3, [pc, #-8]", "5f ed 02 1a"},
        {"vstr.16 s3, [sp, #510]", "cd ed ff 19"},
        {"vpush {q4-q5}", "2d ed 08 8b", "vpush {d8, d9, d10, d11}"},
        {"vldm r3!, {s5, s6-s7}", "f3 ec 03 2a", "vldmia r3!, {s5, s6, s7}"},
        {"fstmdbx r2!, {d3-d4}", "22 ed 05 3b", "fstmdbx r2!, {d3, d4}"},
        {"vscclrm {s3-s4, vpr}", "df ec 02 1a", "vscclrm {s3, s4, vpr}"},
        {"vscclrm {vpr}", "9f ec 00 0a"},
        {"vlstm sp", "2d ec 00 0a", "vlstm sp, {d0 - d15}"},
    });
}

TEST(ScalarExtensions, MultiplyAndDsp) {
    expectAll({
        {"mul r8, r3", "03 fb 08 f8", "mul r8, r3, r8"},
        {"mls r1, r2, r3, r4", "02 fb 13 41"},
        {"udiv r1, r2", "b1 fb f2 f1", "udiv r1, r1, r2"},
        {"umaal r1, r2, r3, r4", "e3 fb 64 12"},
        {"smlaldx r1, r2, r3, r4", "c3 fb d4 12"},
        {"uhsax r1, r2, r3", "e2 fa 63 f1"},
        {"qdsub r1, r2, r3", "83 fa b2 f1"},
        {"ssat r1, #32, r2, asr #31", "22 f3 df 71"},
        {"usat16 r1, #15, r2", "a2 f3 0f 01"},
        {"pkhtb r1, r2, r3", "c3 ea 02 01", "pkhbt r1, r3, r2"},
        {"pkhtb r1, r2, r3, asr #32", "c2 ea 23 01"},
        {"sxtab16 r1, r2, r3, ror #24", "22 fa b3 f1"},
    });
}

TEST(ScalarExtensions, SelectAndBranchFuture) {
    expectAll({
        {"csneg r1, r5, r5, ge", "55 ea a5 b1", "cneg r1, r5, lt"},
        {"csinv r6, zr, zr, hi", "5f ea 8f a6", "csetm r6, ls"},
        {"csel r1, zr, r6, vs", "5f ea 66 81"},
        {"bfl #30, #-262144", "c0 f7 01 c0"},
        {"bfcsel #6, #100, #10, le", "b6 f1 33 e0"},
        {"bfx #2, lr", "ee f0 01 e0"},
    });
}

TEST(ScalarExtensions, System) {
    expectAll({
        {"msr apsr, r3", "83 f3 00 88", "msr apsr_nzcvq, r3"},
        {"mrs r3, control_ns", "ef f3 94 83"},
        {"cpsid if", "73 b6"},
        {"dmb", "bf f3 5f 8f", "dmb sy"},
        {"dsb #4", "bf f3 44 8f", "pssbb"},
        {"isb #3", "bf f3 63 8f", "isb #0x3"},
        {"hint #17", "af f3 11 80", "hint.w #17"},
        {"wfi.w", "af f3 03 80"},
        {"udf #254", "fe de", "trap"},
        {"ttat r1, r2", "42 e8 c0 f1"},
        {"blxns r3", "9c 47"},
        {"clrm {r1-r3, apsr}", "9f e8 0e 80", "clrm {r1, r2, r3, apsr}"},
        {"mrc2 p7, #1, apsr_nzcv, cr2, c3", "32 fe 13 f7", "mrc2 p7, #1, apsr_nzcv, c2, c3, #0"},
        {"stcl p3, c1, [r2], {200}", "c2 ec c8 13"},
    });
}

TEST(ScalarExtensions, ALabelJustAheadCountsTheInstructionsOwnSize) {
    const Program program(shipped("mve"), "bfx 1f, lr\nnop\n1: bx lr\nwls lr, r0, 2f\n2: it eq\nbkpt 1\n");
    EXPECT_EQ(program.code(), bytesOf("ee f0 01 e0 00 bf 70 47 40 f0 01 c0 08 bf 01 be"));
}

TEST(ScalarExtensions, RefusalsNameTheCause) {
    for (const auto& [line, words] : std::initializer_list<std::pair<std::string_view, std::string>>{
             {"vpush {d8, d10}", "consecutive"},
             {"vpop {d14-d16}", "d0 to d15"},
             {"vscclrm {s0-s3}", "must end with vpr"},
             {"vcmp.f32 s0, #1.0", "only constant allowed here is 0"},
             {"vldr s0, [r0, #2]", "not a multiple of 4"},
             {"umull r1, r1, r2, r3", "must differ"},
             {"bfcsel #6, #100, #12, le", "from 8 to 10"},
             {"clrm {r0, sp}", "sp may not be in the list"},
         }) {
        EXPECT_THAT(encodeLine("mve", line), testing::HasSubstr(words)) << line;
    }
}

}  // namespace
}  // namespace isax::test
