#include <gmock/gmock.h>

#include "tests/support/shipped.h"

namespace isax::test {
namespace {

/// Each register operand as "w:q1", "r:r2" or "rw:q0+2".
std::string registersOf(std::string_view statement) {
    const Trace trace = traceOf("mve", statement);
    std::string text;
    for (const Operand& operand : trace.instruction.layout->operands) {
        const RegisterRange range = trace.isa->kindOf(operand).registers(trace.instruction, operand);
        if (range.file == 0) continue;
        if (!text.empty()) text += ' ';
        if (operand.access != Access::Write) text += 'r';
        if (operand.access != Access::Read) text += 'w';
        text += fmt::format(":{}{}", range.file, range.first);
        if (range.count > 1) text += fmt::format("+{}", range.count);
        if (range.gaps != 0) text += fmt::format("-{:#b}", range.gaps);
    }
    return text;
}

TEST(MveDataflow, AccumulatorsAreReadAndWritten) {
    EXPECT_EQ(registersOf("vaddlv.s32 r4, r7, q2"), "w:r4 w:r7 r:q2");
    EXPECT_EQ(registersOf("vaddlva.s32 r4, r7, q2"), "rw:r4 rw:r7 r:q2");
    EXPECT_EQ(registersOf("vmovnb.i16 q1, q2"), "rw:q1 r:q2");
}

TEST(MveDataflow, WritebackWritesTheBase) {
    EXPECT_EQ(registersOf("vstrw.32 q1, [r2, #4]"), "r:q1 r:r2");
    EXPECT_EQ(registersOf("vldrw.u32 q1, [r2], #4"), "w:q1 rw:r2");
    EXPECT_EQ(registersOf("vst40.8 {q2-q5}, [r2]!"), "r:q2+4 rw:r2");
}

TEST(MveDataflow, ScalarRegistersKeepTheirOwnFiles) {
    EXPECT_EQ(registersOf("vfma.f64 d1, d2, d3"), "rw:d1 r:d2 r:d3");
    EXPECT_EQ(registersOf("vcmp.f32 s1, s2"), "r:s1 r:s2");
    EXPECT_EQ(registersOf("vcvtt.f16.f64 s1, d2"), "rw:s1 r:d2");
    EXPECT_EQ(registersOf("vmov s5, s6, r2, r7"), "w:s5 w:s6 r:r2 r:r7");
    EXPECT_EQ(registersOf("vldmia r3!, {d8-d11}"), "rw:r3 w:d8+4");
    EXPECT_EQ(registersOf("smull r0, r1, r2, r3"), "w:r0 w:r1 r:r2 r:r3");
    EXPECT_THAT(traceOf("mve", "vpush {s16}").writes, testing::ElementsAre("sp"));
}

TEST(MveDataflow, ScalarOperands) {
    EXPECT_EQ(registersOf("ldm r1!, {r4, r6, r7}"), "rw:r1 w:r4+4-0b10");
    EXPECT_EQ(registersOf("ands r2, r3"), "w:r2 r:r2 r:r3");
    EXPECT_EQ(registersOf("movt r2, #1"), "rw:r2");
    EXPECT_EQ(registersOf("ldrd r2, r5, [r1], #8"), "w:r2 w:r5 rw:r1");
}

TEST(MveDataflow, ZeroIsNoRegister) {
    EXPECT_EQ(registersOf("vcmp.i8 eq, q3, zr"), "r:q3");
}

TEST(MveDataflow, ListsRegistersThatNoFieldNames) {
    EXPECT_THAT(traceOf("mve", "vctp.8 r1").writes, testing::ElementsAre("vpr"));
    EXPECT_THAT(traceOf("mve", "le lr, #-4").reads, testing::ElementsAre("lr"));
    EXPECT_THAT(traceOf("mve", "vqadd.s8 q0, q1, q2").writes, testing::ElementsAre("fpscr"));
}

}  // namespace
}  // namespace isax::test
