#include <gmock/gmock.h>

#include "tests/support/shipped.h"

namespace isax::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

void expectRefusal(std::string_view line, const std::string& words) {
    EXPECT_THAT(encodeLine("mve", line), AllOf(StartsWith("error: "), HasSubstr(words))) << line;
}

TEST(MveRefusal, NamesTheRegistersThatFit) {
    expectRefusal("vaddv.u8 r3, q1", "r3 is odd");
    expectRefusal("vabs.s8 q9, q1", "q9 does not exist");
    expectRefusal("vcmp.u8 hi, q1, sp", "sp is unpredictable");
    expectRefusal("vld41.8 {q1, q2}, [r3]", "must hold 4 registers");
    expectRefusal("vmov r1, r2, q3[3], q3[0]", "lanes 3 and 1");
}

TEST(MveRefusal, OffersTheOperandOfEveryForm) {
    expectRefusal("vsub.i8 q1, q2, d3", "qm (q0 to q7) or rm (r0 to r12 or lr)");
}

TEST(MveRefusal, ExplainsTheFormThatTheWholeLineFits) {
    expectRefusal("vldrh.s32 q1, [r9], #2", "Rn must be r0 to r7");
    expectRefusal("vstrw.32 q1, [sp], #4", "sp is unpredictable");
    expectRefusal("vshl.i16 q1, q2, q3", "with these operands vshl takes .s8");
    expectRefusal("vsub.f16 q1, q2, pc", "pc is unpredictable");
}

TEST(MveRefusal, ListsTheTypesOfAllForms) {
    expectRefusal("vneg.u8 q1, q2", "takes .f16, .f32, .f64, .s8, .s16 or .s32, not .u8");
    expectRefusal("vcvta.s16.f32 q1, q2", "same size");
}

TEST(MveRefusal, NeverTruncatesAConstant) {
    expectRefusal("vshr.s16 q1, q2, #17", "from 1 to 16");
    expectRefusal("vshllt.s8 q1, q2, #9", "from 1 to 8");
    expectRefusal("vand.i16 q1, #0x1ff00", "out of range");
    expectRefusal("vorr.i32 q1, #0x100000001", "out of range");
    expectRefusal("vmov.f32 q1, #1.01", "the nearest is 1");
    expectRefusal("vldrw.u32 q1, [r2, #6]", "not a multiple of 4");
    expectRefusal("vldrw.u32 q1, [r2, #0x100000004]", "out of range");
    expectRefusal("le lr, #4", "backward");
}

TEST(MveRefusal, OverlapDependsOnTheElementSize) {
    expectRefusal("vcmla.f32 q1, q1, q5, #0", "unpredictable");
    EXPECT_THAT(encodeLine("mve", "vcmla.f16 q1, q1, q5, #0"), testing::Not(StartsWith("error")));
    expectRefusal("vldrw.u32 q1, [q1, #4]", "Qd must differ from Qm");
}

TEST(MveRefusal, SuffixMustMatchTheBlock) {
    expectRefusal("vnegt.s8 q1, q2", "only allowed in a VPT block");
    expectRefusal("vpste ; vnegt.s8 q1, q2 ; vnegt.s8 q1, q2", "needs the suffix e");
    expectRefusal("it gt ; asrlle r2, r3, #1", "needs the suffix gt");
    expectRefusal("it gt ; vabsgt.s8 q1, q2", "not by IT");
    expectRefusal("ite al", "no opposite");
    expectRefusal("vpstttte", "at most 4");
}

TEST(MveDecoding, NamesWhatIsNotValid) {
    EXPECT_THAT(decodeHex("mve", "13 fe 44 0e"), StartsWith("vmla.i16 q0, q1, r4 [noncanonical"));
    EXPECT_THAT(decodeHex("mve", "80 ef 50 0c"), StartsWith("vmov.i32 q0, #0xff [noncanonical: cmode"));
    EXPECT_THAT(decodeHex("mve", "21 fe 4d 0f"), StartsWith("vcmp.i32 eq, q0, sp [unpredictable: sp"));
    EXPECT_THAT(decodeHex("mve", "62 ef 44 08"), HasSubstr("invalid: Qd value 8 is reserved"));
}

}  // namespace
}  // namespace isax::test
