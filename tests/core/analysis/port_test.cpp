#include "core/analysis/port.h"

#include <gmock/gmock.h>

#include "core/input/hex.h"
#include "tests/support/expectations.h"
#include "tests/support/shipped.h"

namespace isax::test {
namespace {

using testing::HasSubstr;

std::expected<Ported, NoPort> portOf(std::string_view from, std::string_view to, std::string_view statement) {
    return port(shippedCatalog(), shipped(from), traceOf(from, statement).instruction, shipped(to));
}

std::string ported(std::string_view from, std::string_view to, std::string_view statement) {
    const auto result = portOf(from, to, statement);
    return result ? hexBytes(trace(shipped(to), result->assembled).bytes) : result.error().reason;
}

TEST(Port, FollowsTheOperationThroughRenames) {
    EXPECT_EQ(ported("vi", "gfx9", "v_sub_u32 v7, vcc, v8, v9"), "08 13 0e 34");
    EXPECT_EQ(ported("vi", "si", "v_sub_u32 v7, vcc, v8, v9"), "08 13 0e 4c");
}

TEST(Port, OffsetsKeepTheirAddress) {
    EXPECT_EQ(ported("si", "gfx9", "s_load_dword s3, s[8:9], 0x21"), "c4 00 02 c0 84 00 00 00");
    EXPECT_EQ(ported("gfx9", "si", "s_load_dword s3, s[8:9], 0x84"), "21 89 01 c0");
    EXPECT_THAT(ported("gfx9", "si", "s_load_dword s3, s[8:9], 0x86"), HasSubstr("dwords"));
}

TEST(Port, CountersThatDoNotWaitStayThatWay) {
    EXPECT_EQ(ported("vi", "gfx9", "s_waitcnt expcnt(2)"), "2f cf 8c bf");
    EXPECT_EQ(ported("gfx9", "vi", "s_waitcnt expcnt(2)"), "2f 0f 8c bf");
}

TEST(Port, SwapsSourcesWhereOnlyThePartnerExists) {
    EXPECT_EQ(ported("gfx9", "si", "v_ashrrev_i64 v[2:3], 5, v[6:7]"), "02 00 c6 d2 06 0b 01 00");
}

TEST(Port, AReusedNameIsOfferedAndNeverSubstituted) {
    const auto result = portOf("gfx9", "vi", "v_sub_u32 v7, v8, v9");

    ASSERT_FALSE(result);
    EXPECT_THAT(result.error().reason, HasSubstr("another instruction"));
    EXPECT_EQ(result.error().offer.value_or(Fix{}).statement, "v_sub_u32_e32 v7, vcc, v8, v9");
}

std::string offered(std::string_view from, std::string_view to, std::string_view statement) {
    const auto result = portOf(from, to, statement);
    return result ? "exact" : result.error().offer.value_or(Fix{}).statement;
}

TEST(Port, ALaneMaskOfAnotherSizeIsOnlyOffered) {
    EXPECT_EQ(offered("gfx9", "gfx1030", "v_cmp_eq_u32 s[6:7], v1, v2"), "v_cmp_eq_u32_e64 s6, v1, v2");
    EXPECT_EQ(offered("gfx1030", "gfx9", "v_cmp_eq_u32 vcc_lo, v1, v2"), "v_cmp_eq_u32_e32 vcc, v1, v2");
    EXPECT_EQ(offered("gfx9", "gfx1030w64", "v_cmp_eq_u32 s[6:7], v1, v2"), "exact");
}

TEST(Port, ACompareThatWritesOtherRegistersIsOnlyOffered) {
    EXPECT_EQ(offered("gfx9", "gfx1030w64", "v_cmpx_eq_u32 vcc, v1, v2"), "v_cmpx_eq_u32_e32 v1, v2");
    EXPECT_EQ(offered("gfx1030w64", "gfx9", "v_cmpx_eq_u32 v1, v2"), "v_cmpx_eq_u32_e32 vcc, v1, v2");
}

TEST(Port, BufferFormatsKeepTheirMeaning) {
    EXPECT_EQ(ported("gfx9", "gfx1010", "tbuffer_load_format_x v3, off, s[4:7], dfmt:4, nfmt:7, 0"),
              "00 00 b0 e8 00 03 01 80");
}

TEST(Port, AnotherWaveSizeIsAsOldAsItsChip) {
    EXPECT_THAT(ported("gfx1030", "gfx1010w64", "v_fma_legacy_f32 v1, v2, v3, v4"),
                HasSubstr("arrived with GFX10.3."));
}

TEST(Port, SaysWhatIsMissing) {
    EXPECT_EQ(ported("gfx9", "si", "v_not_b32_dpp v1, v2 row_mirror"), "SI has no DPP. It arrived with VI.");
    EXPECT_EQ(ported("vi", "si", "flat_store_dword v[2:3], v1"), "SI has no FLAT. It arrived with CI.");
}

TEST(Port, NamesTheModeThatWouldTakeTheLine) {
    EXPECT_THAT(ported("gfx900", "gfx1030", "v_cmp_eq_u32 s[6:7], v1, v2"),
                HasSubstr("It ports to gfx1030w64."));
    EXPECT_THAT(ported("gfx900", "gfx1030", "s_mov_b64 exec, -1"), HasSubstr("It ports to gfx1030w64."));
    EXPECT_THAT(ported("gfx1100", "gfx1200", "v_add_f16 v6.h, v1.l, v2.l"),
                HasSubstr("It ports to gfx1200t16."));
    EXPECT_THAT(ported("gfx900", "gfx1030", "v_mac_f32 v6, v1, v2"), testing::Not(HasSubstr("It ports")));
}

TEST(Port, WhatDependsOnTheWaveSizeIsOnlyOffered) {
    for (const char* line :
         {"s_and_saveexec_b64 s[6:7], vcc", "s_or_b64 exec, exec, s[6:7]", "s_mov_b32 s6, exec_hi",
          "v_readlane_b32 s6, v7, 32", "v_writelane_b32 v7, s6, m0"}) {
        EXPECT_EQ(portOutcome("gfx900", "gfx1030", line), std::string("nearest: ") + line);
        EXPECT_EQ(portOutcome("gfx900", "gfx1030w64", line), line);
    }
    for (const char* line :
         {"s_and_saveexec_b32 s6, vcc_lo", "s_mov_b32 exec_lo, s6", "v_permlane64_b32 v6, v7"})
        EXPECT_EQ(portOutcome("gfx1100", "gfx1100w64", line), std::string("nearest: ") + line);
    for (const char* line :
         {"v_readlane_b32 s6, v7, 31", "s_cbranch_execz 4", "s_or_b64 s[4:5], s[2:3], s[6:7]"})
        EXPECT_EQ(portOutcome("gfx900", "gfx1030", line), line);
}

}  // namespace
}  // namespace isax::test
