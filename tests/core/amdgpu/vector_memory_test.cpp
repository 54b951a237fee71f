#include <gmock/gmock.h>

#include "core/analysis/port.h"
#include "tests/support/expectations.h"
#include "tests/support/shipped.h"

namespace isax::test {
namespace {

using testing::HasSubstr;

/// The bytes are llvm-mc's.
/// The line on the other target, after "offer: " if it is not exact; or the reason why there is none.
std::string portedText(std::string_view from, std::string_view to, std::string_view statement) {
    const auto result =
        port(shippedCatalog(), shipped(from), traceOf(from, statement).instruction, shipped(to));
    if (result) return trace(shipped(to), result->assembled).text;
    const auto& offer = result.error().offer;
    return offer ? "offer: " + offer->statement : result.error().reason;
}

TEST(VectorMemory, EncodesEachFormat) {
    expectBothWays("gfx1100", "buffer_atomic_add_u32 v7, v[2:3], s[4:7], 9 idxen offen offset:12 glc dlc",
                   "0c 60 d4 e0 02 07 c1 89");
    expectBothWays("gfx1100", "tbuffer_load_format_x v7, off, s[4:7], s9 format:[BUF_FMT_32_32_FLOAT] slc",
                   "00 10 90 e9 00 07 01 09");
    expectBothWays("gfx1100", "scratch_load_b32 v7, v2, s9 offset:-12", "f4 1f 51 dc 02 00 89 07");
    expectBothWays("gfx1200", "buffer_store_b32 v7, v2, s[4:7], null offen offset:70000 th:TH_STORE_NT",
                   "7c 80 06 c4 07 08 90 40 02 70 11 01");
    expectBothWays("gfx1200", "flat_load_b32 v7, v[2:3] offset:-70000 scope:SCOPE_DEV",
                   "7c 00 05 ec 07 00 08 00 02 90 ee fe");
    expectBothWays("gfx1200",
                   "global_atomic_add_u32 v7, v2, v3, s[8:9] th:TH_ATOMIC_NT_RETURN scope:SCOPE_DEV",
                   "08 40 0d ee 07 00 b8 01 02 00 00 00");
}

TEST(VectorMemory, SmallChipsHaveTheirOwnForms) {
    expectBothWays("gfx810", "buffer_load_format_d16_xyz v[0:1], off, s[0:3], 0", "00 00 28 e0 00 00 00 80");
    expectBothWays("gfx1013", "image_bvh_intersect_ray v[0:3], v[10:20], s[4:7]", "01 9f 98 f1 0a 00 01 00");
}

TEST(VectorMemory, NullIsNoDescriptor) {
    EXPECT_THAT(decodeHex("gfx1100", "00 00 50 e0 00 07 1f 09"), HasSubstr("invalid"));
    EXPECT_THAT(encodeLine("gfx1200", "buffer_load_b32 v7, off, null, s9"), HasSubstr("other than null"));
}

TEST(VectorMemory, AHintIsNamedForItsScope) {
    expectBothWays("gfx1200", "global_load_b32 v7, v[2:3], off th:TH_LOAD_LU scope:SCOPE_DEV",
                   "7c 00 05 ee 07 00 38 00 02 00 00 00");
    expectBothWays("gfx1200", "global_load_b32 v7, v[2:3], off th:TH_LOAD_BYPASS scope:SCOPE_SYS",
                   "7c 00 05 ee 07 00 3c 00 02 00 00 00");
    EXPECT_THAT(encodeLine("gfx1200", "global_load_b32 v7, v[2:3], off th:TH_LOAD_BYPASS"),
                HasSubstr("needs scope:SCOPE_SYS"));
    EXPECT_THAT(encodeLine("gfx1200", "global_load_b32 v7, v[2:3], off scope:SCOPE_SYS th:TH_LOAD_LU"),
                HasSubstr("mean TH_LOAD_BYPASS"));
    EXPECT_THAT(encodeLine("gfx1200", "global_load_b32 v7, v[2:3], off th:TH_STORE_NT"),
                HasSubstr("TH_LOAD_NT"));
}

TEST(VectorMemory, TheLastEntryOfAListTakesTheRest) {
    expectBothWays(
        "gfx1100",
        "image_sample_d v7, [v9, v2, v5, v1, v[20:21]], s[8:15], s[4:7] dmask:0x1 dim:SQ_RSRC_IMG_2D",
        "05 01 70 f0 09 07 02 04 02 05 01 14");
    expectBothWays("gfx1200",
                   "image_sample_d v7, [v9, v2, v5, v[20:22]], s[8:15], s[4:7] dmask:0x1 dim:SQ_RSRC_IMG_2D",
                   "01 00 47 e4 07 10 00 02 09 02 05 14");
    expectBothWays("gfx1200",
                   "image_bvh8_intersect_ray v[30:39], [v[2:3], v[8:9], v[20:22], v[12:14], v5], s[4:7]",
                   "10 40 e0 d3 1e 08 00 05 02 08 14 0c");
    EXPECT_THAT(encodeLine("gfx1200", "image_load v7, v[2:3], s[8:15] dmask:0x1 dim:2D"),
                HasSubstr("one by one"));
    EXPECT_THAT(
        encodeLine("gfx1100", "image_sample_d v7, [v9, v2, v5, v1, v20, v21], s[8:15], s[4:7] dim:2D"),
        HasSubstr("1, 1, 1, 1, 2"));
}

TEST(VectorMemory, AListNamesAllItsRegisters) {
    const Trace line = traceOf("gfx1030", "image_load v7, [v90, v2, v5], s[8:15] dmask:0x1 dim:3D");
    const Operand& address = *line.instruction.layout->findOperand("vaddr");
    const RegisterRange range = line.isa->kindOf(address).registers(line.instruction, address);

    for (const unsigned number : {2, 5, 90}) EXPECT_TRUE(range.contains(number)) << number;
    for (const unsigned number : {1, 3, 91}) EXPECT_FALSE(range.contains(number)) << number;
}

TEST(VectorMemoryPort, AReturningAtomicStaysReturning) {
    EXPECT_EQ(portedText("gfx900", "gfx1200", "buffer_atomic_add v7, off, s[4:7], 0 glc"),
              "buffer_atomic_add_u32 v7, off, s[4:7], null th:TH_ATOMIC_RETURN");
    EXPECT_EQ(
        portedText("gfx1200", "gfx900", "buffer_atomic_add_u32 v7, off, s[4:7], null th:TH_ATOMIC_RETURN"),
        "buffer_atomic_add v7, off, s[4:7], 0 glc");
    EXPECT_EQ(portedText("gfx1200", "gfx942", "flat_atomic_or_b32 v7, v[2:3], v4 th:TH_ATOMIC_RETURN"),
              "flat_atomic_or v7, v[2:3], v4 sc0");
    EXPECT_EQ(portedText("gfx900", "gfx1200", "flat_atomic_or v7, v[2:3], v4 glc slc"),
              "offer: flat_atomic_or_b32 v7, v[2:3], v4 th:TH_ATOMIC_NT_RETURN");
    EXPECT_EQ(portedText("gfx1200", "gfx900", "buffer_atomic_add_u32 v7, off, s[4:7], s2 scope:SCOPE_DEV"),
              "offer: buffer_atomic_add v7, off, s[4:7], s2");
}

TEST(VectorMemoryPort, AnotherCachePolicyIsOnlyOffered) {
    EXPECT_EQ(portedText("gfx900", "gfx1100", "flat_load_dword v7, v[2:3] glc"),
              "flat_load_b32 v7, v[2:3] glc");
    EXPECT_EQ(portedText("gfx1030", "gfx1100", "flat_load_dword v7, v[2:3] glc dlc"),
              "offer: flat_load_b32 v7, v[2:3] glc");
    EXPECT_EQ(portedText("gfx900", "gfx1200", "flat_load_dword v7, v[2:3] glc slc"),
              "offer: flat_load_b32 v7, v[2:3] th:TH_LOAD_NT scope:SCOPE_DEV");
    EXPECT_EQ(portedText("gfx942", "gfx1200", "flat_load_dword v7, v[2:3] sc0 sc1"),
              "offer: flat_load_b32 v7, v[2:3] scope:SCOPE_SYS");
}

TEST(VectorMemoryPort, AScopeGoesWithTheNearestInstruction) {
    EXPECT_EQ(portedText("gfx942", "gfx1200", "buffer_inv sc1"), "offer: global_inv scope:SCOPE_DEV");
}

TEST(VectorMemoryPort, AnInstructionIsOlderThanItsFormat) {
    EXPECT_THAT(portedText("gfx1200", "gfx803", "global_load_b32 v7, v2, s[4:5]"),
                HasSubstr("arrived with GFX9."));
}

TEST(VectorMemoryPort, AnAddressIsRegrouped) {
    EXPECT_EQ(portedText("gfx1030", "gfx1200", "image_load v7, v[2:3], s[8:15] dmask:0x1 dim:2D"),
              "image_load v7, [v2, v3], s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_2D");
    EXPECT_EQ(portedText("gfx1030", "gfx1200", "image_bvh_intersect_ray v[0:3], v[10:20], s[4:7]"),
              "image_bvh_intersect_ray v[0:3], [v10, v11, v[12:14], v[15:17], v[18:20]], s[4:7]");
    EXPECT_THAT(portedText("gfx1030", "gfx1100",
                           "image_sample_d v7, [v9, v2, v5, v1, v20, v30], s[8:15], s[4:7] dim:2D"),
                HasSubstr("consecutive"));
}

TEST(VectorMemoryPort, ABufferFormatIsRenumbered) {
    EXPECT_EQ(portedText("gfx1030", "gfx1100", "tbuffer_load_format_x v7, off, s[4:7], s9 format:64"),
              "tbuffer_load_format_x v7, off, s[4:7], s9 format:[BUF_FMT_32_32_FLOAT]");
    EXPECT_THAT(portedText("gfx1030", "gfx1100", "tbuffer_load_format_x v7, off, s[4:7], s9 format:30"),
                HasSubstr("no format of this target"));
}

}  // namespace
}  // namespace isax::test
