#include <gtest/gtest.h>

#include <string>

#include "core/analysis/meaning.h"
#include "core/analysis/port.h"
#include "tests/support/expectations.h"
#include "tests/support/shipped.h"

namespace isax::test {
namespace {

TEST(RdnaScalar, GivesTheBytesOfLlvm) {
    expectBothWays("gfx1100", "s_delay_alu instid0(TRANS32_DEP_2) | instskip(SKIP_3) | instid1(SALU_CYCLE_1)",
                   "c6 04 87 bf");
    expectBothWays("gfx1100", "s_waitcnt vmcnt(41) expcnt(2) lgkmcnt(19)", "32 a5 89 bf");
    expectBothWays("gfx1100", "s_sendmsg_rtn_b64 s[6:7], sendmsg(MSG_RTN_GET_REALTIME)", "83 4d 86 be");
    expectBothWays("gfx1100", "s_load_b32 s7, s[2:3], m0 glc dlc", "c1 61 00 f4 00 00 00 fa");
    expectBothWays("gfx1150", "s_fmamk_f32 s7, s8, 0x40490fdb, s9", "08 09 07 a3 db 0f 49 40");
    expectBothWays("gfx1200", "s_barrier_signal_isfirst m0", "7d 4f 80 be");
    expectBothWays("gfx1200", "s_load_u16 s7, s[2:3], s9 offset:0x0 th:TH_LOAD_BYPASS scope:SCOPE_SYS",
                   "c1 61 e1 f5 00 00 00 12");
    expectBothWays("gfx1200", "s_load_b32 s7, null, -0x800000", "fe 01 00 f4 00 00 80 f8");
    expectBothWays("gfx1200", "s_prefetch_inst_pc_rel -0x80, m0, 9", "40 a2 04 f4 80 ff ff fa");
}

TEST(RdnaScalar, PrintsAsANumberWhatNamesCannotState) {
    expectBothWays("gfx1100", "s_delay_alu 0xffff", "ff ff 87 bf");
    expectBothWays("gfx1200", "s_sendmsg 385", "81 01 b6 bf");
}

TEST(RdnaScalar, RefusalsNameTheCause) {
    expectRefusal("gfx1100", "s_delay_alu instid0(NEXT)", "VALU_DEP_1");
    expectRefusal("gfx1100", "s_delay_alu instid0(VALU_DEP_1) | instid0(VALU_DEP_2)", "twice");
    expectRefusal("gfx1100", "s_waitcnt_vscnt s4, 0", "must be null");
    expectRefusal("gfx1200", "s_barrier_signal s4", "inline constant or m0");
    expectRefusal("gfx1200", "s_buffer_load_b32 s4, s[8:11], -4", "from 0 to");
    expectRefusal("gfx1100", "s_buffer_load_b32 s4, null, 4", "sbase");
    expectRefusal("gfx1200", "s_prefetch_data s[4:5], 0, null, 32", "to 31");
}

TEST(RdnaScalar, PortsKeepTheMeaningThroughRenames) {
    EXPECT_EQ(portOutcome("gfx900", "gfx1200", "s_addc_u32 s1, s2, m0"), "s_add_co_ci_u32 s1, s2, m0");
    EXPECT_EQ(portOutcome("gfx1200", "gfx900", "s_load_b64 s[4:5], s[2:3], s9"),
              "s_load_dwordx2 s[4:5], s[2:3], s9");
    EXPECT_EQ(portOutcome("gfx900", "gfx1100", "s_waitcnt 0xc07f"), "s_waitcnt lgkmcnt(0)");
    EXPECT_EQ(portOutcome("gfx1030", "gfx1200", "s_getreg_b32 s1, hwreg(HW_REG_MODE, 0, 4)"),
              "s_getreg_b32 s1, hwreg(HW_REG_WAVE_MODE, 0, 4)");
    EXPECT_EQ(portOutcome("gfx1200", "gfx900", "s_getreg_b32 s1, hwreg(1, 0, 4)"),
              "s_getreg_b32 s1, hwreg(HW_REG_MODE, 0, 4)");
}

TEST(RdnaScalar, APortExchangesTheValuesOfACompareAndSwap) {
    EXPECT_EQ(portOutcome("gfx1030", "gfx1100", "ds_cmpst_rtn_b32 v1, v2, v3, v4"),
              "ds_cmpstore_rtn_b32 v1, v2, v4, v3");
    EXPECT_EQ(portOutcome("gfx1200", "gfx900", "ds_cmpstore_b32 v2, v3, v4"), "ds_cmpst_b32 v2, v4, v3");
}

TEST(RdnaScalar, PortsThatDifferAreOfferedOrRefused) {
    EXPECT_EQ(portOutcome("gfx1030", "gfx1200", "s_waitcnt_vscnt null, 2"), "nearest: s_wait_storecnt 0x2");
    EXPECT_EQ(portOutcome("gfx1200", "gfx1100", "s_wait_kmcnt 0"), "nearest: s_waitcnt_lgkmcnt null, 0x0");
    EXPECT_EQ(portOutcome("gfx1200", "gfx1150", "s_minimum_f32 s1, s2, s3"), "nearest: s_min_f32 s1, s2, s3");
    EXPECT_EQ(portOutcome("gfx1030", "gfx1200", "s_waitcnt_vscnt s4, 2"), "none");
    EXPECT_EQ(portOutcome("gfx1030", "gfx1100", "s_sendmsg sendmsg(MSG_GS_DONE, GS_OP_NOP)"), "none");
    EXPECT_EQ(portOutcome("gfx1100", "gfx1200", "s_wait_event 0"), "none");
    EXPECT_EQ(portOutcome("gfx1100", "gfx1200", "ds_add_u32 v1, v2 gds"), "none");
}

}  // namespace
}  // namespace isax::test
