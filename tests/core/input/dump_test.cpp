#include "core/input/dump.h"

#include <gmock/gmock.h>

#include "core/input/hex.h"
#include "tests/support/shipped.h"

namespace isax {
namespace {

using test::shipped;
using testing::HasSubstr;

std::string read(std::string_view target, std::string_view text, std::optional<ByteOrder> order = {}) {
    const Dump dump = readDump(shipped(target), text, order);
    return dump.problems.empty() ? hexBytes(dump.bytes) : "error: " + dump.problems[0].diagnostic.message;
}

TEST(Dump, EveryShapeGivesTheSameBytes) {
    for (const char* text : {
             "01 03 00 7e 41 00 80 bf",
             "\ufeff7E000301\u00a0BF800041\r\n\r\n",
             "[0x01,0x03,0x00,0x7e]\n# CHECK: s_nop 0x41 ; encoding: "
             "[0x41,0x00,0x80,0xbf]\n0x41,0x0,0x80,0xbf",
             "0103007e410080bf",
             R"("\x01\x03\x00\x7e\x41\x00\x80\xbf")",
             "k:\n v_mov_b32 v0, v1 ; encoding: [0x01,0x03,0x00,0x7e]\n s_nop 65 ; encoding: "
             "[0x41,0x00,0x80,0xbf]",
             "k.o:\tfile format elf64-amdgpu\n0000000000000100 <k>:\n\tv_mov_b32 v0, v1 // 000100: 7E000301\n"
             "\ts_nop 65 // 000104: BF800041 <k+0x4>",
             "BB0:\n\tv_mov_b32 v0, v1 ; 7e000301\n\ts_nop 65 ; bf800041",
             "0x1000 <a::b<c>::d+0>:\t0x7e000301\t0xbf800041",
             "00000000: 0103 007e 4100 80bf  ...~A...",
             "00000000: 7e000301 bf800041  ...~A...",
             "00000000  01 03 00 7e 41 00 80 bf   |...~A...|\n00000008",
             "Hex dump of section '.text':\n  0x00000000 0103007e 410080bf ...~A...",
             "0000000 0301 7e00 0041 bf80\n0000008",
             "const uint32_t k[2] = { /* a,\n b */ 0x7e000301U,\n 3212836929 };\nint size = 8;",
             "unsigned char k[] =\n{0x1, 3, 0, 0x7e, 0x41, 0, 0x80, 0xbf};",
         }) {
        EXPECT_EQ(read("gfx900", text), "01 03 00 7e 41 00 80 bf") << text;
    }
}

TEST(Dump, ThumbInstructionsAreHalfwordsButDataIsWords) {
    EXPECT_EQ(read("mve", "ef220844"), "22 ef 44 08");
    EXPECT_EQ(read("mve", " 8:\tef22 0844 \tvadd.i32\tq0, q1, q2\n c:\t11223344 \t.word\t0x11223344"),
              "22 ef 44 08 44 33 22 11");
    EXPECT_EQ(read("mve", "0x8000 <f>:\t0x0844ef22"), "22 ef 44 08");
    EXPECT_EQ(read("mve", " 0:\tf0c0 e001 \tbf\t4, 8"), "c0 f0 01 e0");
}

TEST(Dump, AStarRepeatsTheLineAbove) {
    EXPECT_EQ(read("gfx900", "00000000  01 02  |..|\n*\n00000006  03  |.|\n00000007"),
              "01 02 01 02 01 02 03");
}

TEST(Dump, TheOrderCanBeForcedAndDoubtIsReported) {
    EXPECT_EQ(read("gfx900", "000081bf", ByteOrder::Memory), "00 00 81 bf");
    EXPECT_TRUE(readDump(shipped("gfx900"), "ffff80bf").ambiguous);
    EXPECT_FALSE(readDump(shipped("gfx900"), "ffff80bf", ByteOrder::Words).ambiguous);
    EXPECT_FALSE(readDump(shipped("gfx900"), "00 00 81 bf").orderMatters);
}

TEST(Dump, WhatIsNotUnderstoodIsNamedAndPartsTheRuns) {
    const Dump dump = readDump(shipped("gfx900"), "7e000301\nhello\nbf800041");
    ASSERT_EQ(dump.problems.size(), 1U);
    EXPECT_EQ(dump.problems[0].line, 2U);
    EXPECT_EQ(dump.runs.size(), 2U);
    EXPECT_THAT(read("gfx900", "uint8_t k[] = {0x100};"), HasSubstr("does not fit"));
    EXPECT_THAT(read("gfx900", "10: 01 03 0o 7e"), HasSubstr("'0o' is neither hex"));
    EXPECT_THAT(read("gfx900", "\033[1m7e000301"), HasSubstr("colour codes"));
    EXPECT_THAT(read("mve", "b x @ encoding: [A,0xe0'A']"), HasSubstr("fixup"));
}

TEST(AssemblyOfListing, BlanksColumnsAndKeepsOffsets) {
    const Dialect& dialect = shipped("mve").dialect();
    EXPECT_EQ(assemblyOfListing(dialect, "0010 <f>:\n 14: e7fc \tb 10 <f>\n"),
              "         \n          \tb .-4   \n");
    EXPECT_EQ(assemblyOfListing(dialect, "1: add r0, r1\n2: bf 1b, 2b\nface: b 1b\n"), std::nullopt);
}

}  // namespace
}  // namespace isax
