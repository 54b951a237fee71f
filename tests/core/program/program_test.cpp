#include "core/program/program.h"

#include <gmock/gmock.h>

#include "core/input/hex.h"
#include "core/program/port_program.h"
#include "tests/support/scratch.h"
#include "tests/support/shipped.h"

namespace isax::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::vector<std::string> remarksOn(std::string_view source, const ProgramOptions& options = {}) {
    const Program program(shipped("gfx900"), source, options);
    std::vector<std::string> remarks;
    for (const Remark& remark : program.remarks()) {
        remarks.push_back(fmt::format("{}: {}", remark.where.line, remark.refusal.diagnostic.message));
    }
    return remarks;
}

std::string portedText(std::string_view from, std::string_view to, std::string_view source) {
    return portProgram(shippedCatalog(), Program(shipped(from), source), shipped(to)).text;
}

TEST(Program, ACompilersConfigurationTableMayCallItsOwnFunctions) {
    EXPECT_THAT(remarksOn(".section .AMDGPU.config\n.long alignto(max(n, 1), 8)/8\n.text\ns_endpgm"),
                ElementsAre());
    EXPECT_THAT(remarksOn(".long alignto(max(n, 1), 8)/8"), ElementsAre(StartsWith("1: ")));
}

TEST(Program, WhatWouldChangeTheCodeIsRefusedByNameOnce) {
    EXPECT_THAT(remarksOn(".macro twice x\n v_nop \\x\n.endm\n.include \"a.s\"\ns_endpgm"),
                ElementsAre(StartsWith("1: the directive .macro"), StartsWith("4: the directive .include")));
    EXPECT_THAT(remarksOn(".amdhsa_kernel k\ns_endpgm"), ElementsAre("1: this has no .end_amdhsa_kernel"));
}

TEST(Program, MistakesWithNamesAreNamed) {
    EXPECT_THAT(remarksOn("a:\na:"), ElementsAre("2: a is already defined on line 1"));
    EXPECT_THAT(remarksOn("s_branch nowhere"), ElementsAre("1: there is no label nowhere"));
    EXPECT_THAT(remarksOn(".set a, b\n.set b, a\n.long a"), ElementsAre(HasSubstr("has no value")));
    EXPECT_THAT(remarksOn(".byte 256"), ElementsAre("1: 256 does not fit 1 byte"));
    EXPECT_THAT(remarksOn("s_sub_u32 s0, one, two"), ElementsAre(HasSubstr("cannot share")));
    EXPECT_THAT(remarksOn("a: s_branch a\ns_branch a", {.eachLine = true}),
                ElementsAre("2: there is no label a"));
}

TEST(Program, AConstantDefinedLaterIsALiteral) {
    EXPECT_EQ(hexBytes(Program(shipped("gfx900"), "s_mov_b32 s0, later\n.set later, 1").code()),
              "ff 00 80 be 01 00 00 00");
}

TEST(Program, AnotherTargetsRegisterIsNoExternalSymbol) {
    EXPECT_THAT(remarksOn("s_mov_b32 s0, tba_lo"), ElementsAre(HasSubstr("expected")));
}

TEST(Program, LimitsAreRefusedBeforeTheyCost) {
    EXPECT_THAT(remarksOn(".space 1 << 40"), ElementsAre(HasSubstr("from 0 to 67108864")));
    EXPECT_THAT(remarksOn("s_nop " + std::string(2 << 20, '1')), ElementsAre(HasSubstr("1 MiB")));

    std::string doubling = ".long x60\n";
    for (int step = 60; step > 0; --step) doubling += fmt::format("x{0} = x{1} + x{1}\n", step, step - 1);
    EXPECT_THAT(remarksOn(doubling + "x0 = 1"), ElementsAre(HasSubstr("has no value")));
}

TEST(Program, TextFromAPdfOrWindowsGivesTheSameCode) {
    const Program program(
        shipped("gfx900"),
        "\ufeff\u00a0.SET\u00a0K, \u22121\r\n\r\nTOP:\u00a0S_MOV_B32 S0, K\r\nS_BRANCH TOP\r\n");

    EXPECT_EQ(hexBytes(program.code()), "c1 00 80 be fe ff 82 bf");
}

TEST(Program, ALargeSourceOnSeveralCoresGivesTheSameCodeAndLines) {
    std::string source;
    std::string expected;
    constexpr uint32_t kRepeats = 20'000;
    for (uint32_t count = 0; count < kRepeats; ++count) {
        source += "1: vpst\r\nvaddt.i32 q0, q1, q2\n\nit ne\nmovne r0, r1\nmovs r0, r1 @ c\nbne 1b\n";
        expected += "71 fe 4d 0f 22 ef 44 08 18 bf 08 46 08 00 f7 d1 ";
    }
    source += "nonsense";
    const Program program(shipped("mve"), source, {.keepStatements = false});

    EXPECT_TRUE(hexBytes(program.code()).starts_with(expected));
    ASSERT_EQ(program.remarks().size(), 1U);
    EXPECT_EQ(program.remarks()[0].where.line, 7 * kRepeats + 1);
}

TEST(Program, AListingsSymbolWithNoAddressBeforeItIsRefused) {
    EXPECT_THAT(remarksOn("0x1008: <f+8>: 0x10"), ElementsAre(StartsWith("1: ")));
}

TEST(Program, AnUnresolvedSymbolIsShownByName) {
    const Outcome outcome =
        runIsax({"encode", "-t", "gfx900", "--json", "s_add_u32 s0, s0, table@rel32@lo+4"});

    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, HasSubstr(R"("text":"s_add_u32 s0, s0, table@rel32@lo+4")"));
    EXPECT_THAT(outcome.out, HasSubstr(R"("unresolved":"table@rel32@lo+4")"));
}

TEST(PortProgram, KeepsLabelsCommentsAndSymbols) {
    EXPECT_EQ(
        portedText("vi", "si", "top: v_add_u32 v0, vcc, x@abs32@lo, v1 ; low\r\n  s_cbranch_vccz  top\r\n"),
        "top: v_add_i32_e32 v0, vcc, x@abs32@lo, v1 ; low\r\n  s_cbranch_vccz  top\r\n");
}

TEST(PortProgram, ACountedBranchFollowsItsTarget) {
    const std::string text = portedText("vi", "si", "s_branch 2\ns_load_dword s0, s[2:3], 8\ns_endpgm");

    EXPECT_THAT(hexBytes(Program(shipped("si"), text).code()), StartsWith("01 00 82 bf"));
}

TEST(PortProgram, ALineWithNoCounterpartCannotAssembleAsSomethingElse) {
    EXPECT_THAT(portedText("si", "gfx9", "v_mac_legacy_f32 v0, v1, v2"),
                StartsWith(".error \"v_mac_legacy_f32 v0, v1, v2: GFX9 has no"));
}

}  // namespace
}  // namespace isax::test
