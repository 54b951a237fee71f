#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/input/statements.h"
#include "tests/support/scratch.h"

namespace isax::test {
namespace {

using nlohmann::json;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::vector<json> objectsOf(const Outcome& outcome) {
    std::vector<json> objects;
    for (LineReader lines(outcome.out); lines.next();) objects.push_back(json::parse(lines.line()));
    return objects;
}

TEST(Isax, JsonNamesFieldsOperandsAndImplicitWrites) {
    const auto objects = objectsOf(runIsax({"encode", "-t", "GFX9", "--json", "s_cbranch_cdbguser 3",
                                            "v_cmpx_eq_u32 vcc, v0, v1", "v_mov_b32 v1, v2 row_shl:1"}));

    ASSERT_EQ(objects.size(), 3U);
    EXPECT_EQ(objects[0]["bytes"], "03 00 98 bf");
    EXPECT_EQ(objects[0]["fields"][1], json::parse(R"({"name":"OP","bits":[[22,16]],"value":24})"));
    EXPECT_EQ(objects[1]["writes"], json::parse(R"(["vcc","exec"])"));
    EXPECT_THAT(objects[2]["operands"],
                Contains(json::parse(R"({"name":"old","role":"OldRC","class":"VGPR_32","tied_to":"vdst"})")));
}

TEST(Isax, AModeSwitchesTheTargetsThatHaveIt) {
    const std::string line = "v_cmp_eq_u32 vcc, v1, v2";
    EXPECT_THAT(runIsax({"encode", "-t", "gfx1032", line}).errors, HasSubstr("legal in wave64 mode"));
    EXPECT_THAT(runIsax({"encode", "-t", "gfx1032", "--mode", "Wave64", line}).out,
                HasSubstr("0x01,0x05,0x84,0x7d"));
    EXPECT_EQ(runIsax({"encode", "-t", "gfx9,gfx1030,mve", "--mode", "wave64", line}).status, 0);

    EXPECT_THAT(runIsax({"encode", "-t", "gfx9", "--mode", "wave32", line}).errors,
                HasSubstr("gfx900 has no wave32"));
    EXPECT_THAT(runIsax({"encode", "-t", "gfx11", "--mode", "wave", line}).errors, HasSubstr("unknown mode"));
    EXPECT_EQ(runIsax({"encode", "-t", "gfx11", "--mode", "wave32,wave64", line}).status, 2);
}

TEST(Isax, ARefusalIsLocatedAndTheRestIsStillProcessed) {
    const Outcome outcome = runIsax({"encode", "-t", "vi"}, "\r\n  s_mov_b32 s0, v1\r\ns_endpgm\r\n");

    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, StartsWith("<stdin>:2:17: error: "));
    EXPECT_THAT(outcome.errors, HasSubstr("\n  s_mov_b32 s0, v1\n                ^~\n"));
    EXPECT_EQ(outcome.out, "s_endpgm ; encoding: [0x00,0x00,0x81,0xbf]\n");
}

TEST(Isax, BadUsageExitsWithTwo) {
    EXPECT_EQ(runIsax({"encode", "-t", "z80", "nop"}).status, 2);
    EXPECT_EQ(runIsax({"encode", "--no-such-option"}).status, 2);
    EXPECT_EQ(runIsax({}).status, 2);
}

TEST(Isax, RefusedInputLeavesTheOutputFileAlone) {
    const Scratch scratch;
    const std::string file = scratch.write("code.bin", "before");

    EXPECT_EQ(runIsax({"encode", "-t", "si", "-o", file, "s_endpgm", "nonsense"}).status, 1);
    EXPECT_EQ(scratch.read("code.bin"), "before");
    EXPECT_EQ(runIsax({"encode", "-t", "si", "-o", file, "s_endpgm"}).status, 0);
    EXPECT_EQ(scratch.read("code.bin"), std::string("\x00\x00\x81\xbf", 4));
}

TEST(Isax, EachLineRefusesABlockLeftOpen) {
    const auto objects =
        objectsOf(runIsax({"encode", "-t", "mve", "--each-line", "--json", "vpst", "vadd.i8 q0, q1, q2"}));

    ASSERT_EQ(objects.size(), 3U);
    EXPECT_THAT(objects[1]["error"].get<std::string>(), HasSubstr("left open"));
    EXPECT_EQ(objects[2]["tail_predicable"], true);
}

TEST(Isax, OneBadLineInABlockIsOneError) {
    const Outcome outcome = runIsax(
        {"encode", "-t", "mve", "vpstt", "vaddt.i16 q0, q1, s8", "vaddt.i16 q0, q1, q2", "vabs.s8 q0, q1"});

    EXPECT_THAT(outcome.errors, StartsWith("<arguments>:2:"));
    EXPECT_THAT(outcome.errors.substr(1), Not(HasSubstr("<arguments>")));
}

TEST(Isax, UndecodableWordsAreDataAndNotRefusals) {
    const Outcome outcome = runIsax({"decode", "-t", "gfx900", "--json", "ffffffff bf810000"});
    const auto objects = objectsOf(outcome);

    EXPECT_EQ(outcome.status, 0);
    ASSERT_EQ(objects.size(), 2U);
    EXPECT_EQ(objects[0]["status"], "invalid");
    EXPECT_EQ(objects[1]["text"], "s_endpgm");
}

TEST(Isax, SideBySideShowsEachTargetsOwnName) {
    const auto objects =
        objectsOf(runIsax({"encode", "-t", "si,vi,gfx9", "--json", "v_sub_u32 v7, vcc, v8, v9"}));

    ASSERT_EQ(objects.size(), 3U);
    EXPECT_EQ(objects[0]["text"], "v_sub_i32_e32 v7, vcc, v8, v9");
    EXPECT_EQ(objects[1]["relation"], "as written");
    EXPECT_EQ(objects[2]["text"], "v_sub_co_u32_e32 v7, vcc, v8, v9");
}

}  // namespace
}  // namespace isax::test
