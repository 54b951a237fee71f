#include <gmock/gmock.h>

#include "tests/support/shipped.h"

namespace isax::test {
namespace {

using testing::HasSubstr;

std::string moveOf(const std::string& expression) {
    return encodeLine("gfx900", "s_mov_b32 s0, " + expression);
}

TEST(Expression, FollowsTheGnuAssemblersRules) {
    EXPECT_EQ(moveOf("1+2*3|8"), "8f 00 80 be");
    EXPECT_EQ(moveOf("(1<2)&0x70"), "ff 00 80 be 70 00 00 00");
    EXPECT_EQ(moveOf("-8>>60"), "8f 00 80 be");
    EXPECT_EQ(moveOf("0b101+017"), "94 00 80 be");
}

TEST(Expression, WhatHasNoValueIsRefused) {
    EXPECT_THAT(moveOf("1/0"), HasSubstr("division by zero"));
    EXPECT_THAT(moveOf("1<<64"), HasSubstr("0 to 63"));
    EXPECT_THAT(moveOf("0x10000000000000000"), HasSubstr("64 bits"));
    EXPECT_THAT(moveOf(std::string(5000, '(') + "1"), HasSubstr("nest"));
}

TEST(Alias, OneThatLlvmKeepsIsShownAsItWasWritten) {
    EXPECT_EQ(traceOf("mve", "vmov.32 d3[1], r2").text, "vmov.32 d3[1], r2");
    EXPECT_EQ(traceOf("mve", "vorr q1, q2, q2").text, "vmov q1, q2");
}

TEST(Scanner, CaseAndTypographyDoNotMatter) {
    EXPECT_EQ(encodeLine("gfx900", "S_MOV_B32\u00a0S0,\t\u22128>>60"), "8f 00 80 be");
}

}  // namespace
}  // namespace isax::test
