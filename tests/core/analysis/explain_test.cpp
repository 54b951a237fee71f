#include "core/analysis/explain.h"

#include <gmock/gmock.h>

#include "core/editing/bit_edits.h"
#include "tests/support/scratch.h"
#include "tests/support/shipped.h"

namespace isax::test {
namespace {

using testing::HasSubstr;

std::string constantsIn(std::string_view target, std::string_view statement) {
    std::string text;
    for (const ExplainedConstant& each : constantsOf(traceOf(target, statement)))
        text += std::string(each.encoding()) + ' ' + each.hex() + ' ' + each.cost() + ';';
    return text;
}

std::string withSubfield(std::string_view target, std::string_view statement, size_t index,
                         const char* value) {
    const Trace written = traceOf(target, statement);
    const auto choice = fieldChoice(written, subfieldsOf(written).at(index), value);
    return choice ? choice->text : choice.error();
}

TEST(Explain, AConstantDependsOnTheTargetAndTheOperandsType) {
    EXPECT_EQ(constantsIn("vi", "v_mul_f32 v0, 0.15915494, v1"), "inline 0x3e22f983 free;");
    EXPECT_EQ(constantsIn("si", "v_mul_f32 v0, 0.15915494, v1"),
              "literal 0x3e22f983 4 bytes, 1 constant-bus read;");
    EXPECT_EQ(constantsIn("vi", "v_add_f16 v0, 1.0, v1"), "inline 0x3c00 free;");
    EXPECT_EQ(constantsIn("vi", "s_mov_b64 s[0:1], -2"), "inline 0xfffffffffffffffe free;");
    EXPECT_EQ(constantsIn("vi", "v_rcp_f64 v[0:1], 1.5"),
              "literal 0x3ff8000000000000 4 bytes, 1 constant-bus read;");
    EXPECT_EQ(constantsIn("vi", "s_add_u32 s0, 99, 99"),
              "literal 0x00000063 4 bytes;literal 0x00000063 shared;");
    EXPECT_EQ(constantsIn("vi", "v_mov_b32 v0, s1"), "");
}

TEST(Explain, ASubfieldIsEditedAlone) {
    EXPECT_EQ(withSubfield("gfx900", "s_waitcnt lgkmcnt(0)", 0, "33"), "s_waitcnt vmcnt(33) lgkmcnt(0)");
    EXPECT_THAT(withSubfield("vi", "s_waitcnt lgkmcnt(0)", 0, "33"), HasSubstr("does not fit"));
    EXPECT_EQ(withSubfield("vi", "s_getreg_b32 s0, hwreg(1, 0, 4)", 1, "8"),
              "s_getreg_b32 s0, hwreg(HW_REG_MODE, 8, 4)");
    EXPECT_EQ(withSubfield("vi", "s_sendmsg sendmsg(2, 2, 0)", 2, "3"),
              "s_sendmsg sendmsg(MSG_GS, GS_OP_EMIT, 3)");
    EXPECT_EQ(withSubfield("mve", "orr r0, r1, #1", 0, "1"), "orr r0, r1, #65537");
    EXPECT_EQ(withSubfield("mve", "vmov.i32 q0, #0x1200", 1, "0xab"), "vmov.i32 q0, #0xab00");
}

TEST(Explain, TheShortestEncodingIsMarked) {
    const auto options = encodingsOf(traceOf("vi", "v_add_f32_e64 v0, v1, v2"));
    ASSERT_GE(options.size(), 2U);
    EXPECT_EQ(options.front().standing(), "4 bytes, shortest");
    EXPECT_EQ(options.back().standing(), "8 bytes, in use");
}

TEST(Explain, AShorterFormSaysWhyItIsNotPossible) {
    const EncodingOption shorter = encodingsOf(traceOf("vi", "v_sub_f32 v0, v1, s2")).back();
    ASSERT_FALSE(shorter.result);
    EXPECT_THAT(shorter.result.error(), HasSubstr("VGPR"));
    EXPECT_THAT(shorter.result.error(), HasSubstr("v_subrev_f32_e32 v0, s2, v1"));
}

TEST(Explain, AnotherEncodingSetsTheFlagsOnlyIfThisOneDoes) {
    for (const EncodingOption& option : encodingsOf(traceOf("mve", "add.w r0, r1, #1"))) {
        if (!option.result) continue;
        EXPECT_THAT(option.result->writes, testing::IsEmpty()) << option.result->text;
    }
    const EncodingOption shortest = encodingsOf(traceOf("mve", "adds.w r0, r1, #1")).front();
    ASSERT_TRUE(shortest.result);
    EXPECT_EQ(shortest.result->bytes, bytesOf("48 1c"));
}

TEST(Explain, IsaxPrintsItAsTextAndJson) {
    EXPECT_THAT(runIsax({"explain", "-t", "vi", "s_waitcnt vmcnt(2)"}).out,
                HasSubstr("vmcnt = 2 (bits 3:0)"));
    EXPECT_THAT(runIsax({"explain", "-t", "vi", "--json", "v_mov_b32 v0, 65"}).out,
                HasSubstr(R"("bytes":4,"constant_bus_reads":1)"));
}

}  // namespace
}  // namespace isax::test
