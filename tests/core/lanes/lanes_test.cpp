#include "core/lanes/lanes.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/lanes/pattern.h"
#include "tests/support/scratch.h"
#include "tests/support/shipped.h"

namespace isax::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

LanePicture pictureOf(std::string_view target, const std::string& line, const LaneOptions& options = {}) {
    return lanesOf(traceOf(target, line), options).value_or(LanePicture{.rows = {{}}});
}

/// The labels of some results; a question mark follows an undefined one.
std::string labels(const LanePicture& picture, size_t first, size_t count) {
    std::string out;
    for (size_t at = first; at < first + count; ++at) {
        const LanePicture::Cell& cell = picture.rows.back().cells.at(at);
        out += (out.empty() ? "" : " ") + cell.label + (cell.undefined ? "?" : "");
    }
    return out;
}

std::string dpp(const std::string& control, size_t first, size_t count, const LaneOptions& options = {}) {
    return labels(pictureOf("gfx9", "v_mov_b32 v0, v1 " + control, options), first, count);
}

std::string swizzle(const std::string& offset, size_t first, size_t count, std::string_view target = "gfx9") {
    return labels(pictureOf(target, "ds_swizzle_b32 v0, v1 offset:" + offset), first, count);
}

TEST(Lanes, Gfx10HasItsOwnWaveSizesAndControls) {
    const std::string reverse = "v_mov_b32 v0, v1 dpp8:[7,6,5,4,3,2,1,0]";
    EXPECT_EQ(pictureOf("gfx1010", reverse).columns, 32);
    EXPECT_EQ(pictureOf("gfx1010w64", reverse).columns, 64);
    EXPECT_EQ(labels(pictureOf("gfx1030", reverse), 7, 2), "0 15");
    EXPECT_EQ(labels(pictureOf("gfx1030", reverse, {.exec = 1}), 0, 2), "=0 old");
    EXPECT_EQ(labels(pictureOf("gfx1030", reverse + " fi:1", {.exec = 1}), 0, 2), "7 old");
    EXPECT_EQ(labels(pictureOf("gfx1030", "v_mov_b32 v0, v1 row_xmask:5"), 15, 2), "10 21");
    EXPECT_EQ(labels(pictureOf("gfx1030", "v_mov_b32 v0, v1 row_xmask:5 fi:1", {.exec = 1}), 0, 1), "5");
}

TEST(Lanes, DppControlsReadTheLanesThatTheManualNames) {
    EXPECT_EQ(dpp("quad_perm:[3,0,0,2]", 60, 4), "63 60 60 62");
    EXPECT_EQ(dpp("row_shl:2", 13, 4), "15 old old 18");
    EXPECT_EQ(dpp("row_shr:2", 15, 4), "13 old old 16");
    EXPECT_EQ(dpp("row_ror:2", 15, 4), "13 30 31 16");
    EXPECT_EQ(dpp("wave_shl:1", 15, 1) + " " + dpp("wave_shl:1", 63, 1), "16 old");
    EXPECT_EQ(dpp("wave_shr:1", 16, 1) + " " + dpp("wave_shr:1", 0, 1), "15 old");
    EXPECT_EQ(dpp("wave_rol:1", 62, 2), "63 0");
    EXPECT_EQ(dpp("wave_ror:1", 0, 2), "63 0");
    EXPECT_EQ(dpp("row_mirror", 15, 2), "0 31");
    EXPECT_EQ(dpp("row_half_mirror", 7, 2), "0 15");
    EXPECT_EQ(dpp("row_bcast:15", 47, 2), "31 47");
    EXPECT_EQ(dpp("row_bcast:31", 47, 2), "31 31");
    EXPECT_EQ(labels(pictureOf("gfx90a", "v_mov_b32 v0, v1 row_newbcast:3"), 15, 2), "3 19");
}

TEST(Lanes, RowsThatABroadcastDoesNotFeedAreUndefinedUnlessMasked) {
    EXPECT_EQ(dpp("row_bcast:15", 15, 2), "old? 15");
    EXPECT_EQ(dpp("row_bcast:31 bound_ctrl:1", 31, 2), "=0? 31");
    EXPECT_EQ(dpp("row_bcast:15 row_mask:0xa", 15, 2), "old 15");
}

TEST(Lanes, MasksGateWritesAndExecGatesReadsToo) {
    EXPECT_EQ(dpp("row_shr:1 bank_mask:0xe bound_ctrl:1", 0, 5), "old old old old 3");
    EXPECT_EQ(dpp("wave_shr:1 row_mask:0x2", 15, 2), "old 15");
    EXPECT_EQ(dpp("row_shr:1", 0, 4, {.exec = 0xd}), "old old old 2");
    EXPECT_EQ(dpp("row_shr:1 bound_ctrl:0", 0, 4, {.exec = 0xd}), "=0 old =0 2");
    EXPECT_EQ(labels(pictureOf("si", "ds_swizzle_b32 v0, v1 offset:swizzle(SWAP,1)", {.exec = 0xd}), 0, 4),
              "=0 old 3 2");
}

TEST(Lanes, SwizzleModes) {
    EXPECT_EQ(swizzle("swizzle(QUAD_PERM,1,1,3,0)", 36, 4), "37 37 39 36");
    EXPECT_EQ(swizzle("swizzle(SWAP,16)", 31, 2), "15 48");
    EXPECT_EQ(swizzle("swizzle(REVERSE,8)", 7, 2), "0 15");
    EXPECT_EQ(swizzle("swizzle(BROADCAST,8,5)", 7, 2), "5 13");
    EXPECT_EQ(swizzle(R"(swizzle(BITMASK_PERM,"01pip"))", 32, 4), "42 43 40 41");
    // The manual's tables, which count from 1.
    EXPECT_EQ(swizzle("swizzle(FFT,0)", 0, 6), "0 16 8 24 4 20");
    EXPECT_EQ(swizzle("swizzle(FFT,16)", 14, 4), "7 15 16 24");
    EXPECT_EQ(swizzle("swizzle(ROTATE,0,1)", 30, 3), "31 0 33");
    EXPECT_EQ(swizzle("swizzle(ROTATE,1,1)", 0, 2), "31 0");
    EXPECT_EQ(swizzle("0xc01b", 0, 4, "si"), "3 2 1 0");
}

TEST(Lanes, SdwaFillsTheRestOfTheDestination) {
    const std::string line = "v_mov_b32_sdwa v0, sext(v1) dst_sel:BYTE_1 src0_sel:WORD_1 dst_unused:UNUSED_";
    EXPECT_EQ(labels(pictureOf("vi", line + "PAD"), 0, 4), "=0 result 7:0 =0 =0");
    EXPECT_EQ(labels(pictureOf("vi", line + "SEXT"), 0, 4), "=0 result 7:0 sign sign");
    const LanePicture kept = pictureOf("vi", line + "PRESERVE");
    EXPECT_EQ(labels(kept, 0, 4), "old result 7:0 old old");
    EXPECT_THAT(textPicture(kept), HasSubstr("bits 31:16, moved down to bit 0 and extended with their sign"));
}

TEST(Lanes, AWaveFoldsToItsRoom) {
    const LanePicture picture = pictureOf("vi", "v_mov_b32 v0, v1 wave_ror:1");
    for (const int room : {600, 1040, 2000}) {
        const LaneLayout layout = layOut(picture, room);
        EXPECT_LE(layout.width, room);
        EXPECT_EQ(layout.boxes.size(), 128U);
        EXPECT_EQ(layout.curves.size(), 64U);
    }
}

TEST(Lanes, APatternTakesOnlyItsOwnNumbers) {
    EXPECT_TRUE(lanes::parsePattern("interleaved 8 48"));
    for (const char* text : {"", "wide 0", "widen", "widen 2", "each 1", "interleaved 8"}) {
        EXPECT_FALSE(lanes::parsePattern(text)) << text;
    }
}

TEST(Lanes, IsaxGivesEachLanesSource) {
    const Outcome outcome = runIsax(
        {"lanes", "-t", "vi", "--json", "--exec", "0x3000d", "v_mov_b32 v0, v1 row_shr:1 bound_ctrl:0"});
    const json lanes = json::parse(outcome.out)["lanes"];
    ASSERT_EQ(lanes.size(), 64U);
    EXPECT_EQ(json(lanes.begin(), lanes.begin() + 4), json::parse(R"(["zero","old","zero",2])"));
    EXPECT_EQ(lanes[17], 16);
}

TEST(Lanes, IsaxWritesSvgAndRefusesWhatItCannotDraw) {
    const std::string line = "vldrw.u32 q0, [r0]";
    EXPECT_THAT(runIsax({"lanes", "-t", "mve", "--remaining", "3", "-o", "-", line}).out,
                HasSubstr(">=0</text>"));
    EXPECT_EQ(runIsax({"lanes", "-t", "mve", "-o", "-", line, line}).status, 1);
    EXPECT_EQ(runIsax({"lanes", "-t", "vi", "s_endpgm"}).status, 1);
    EXPECT_EQ(runIsax({"lanes", "-t", "mve", "--remaining", "-1", line}).status, 2);
    EXPECT_EQ(runIsax({"lanes", "-t", "mve", "--exec", "0x1ffffffffffffffff", line}).status, 2);
    EXPECT_THAT(runIsax({"show", "vrev64"}).out, HasSubstr("q0[0]        <- q2[1]"));
}

}  // namespace
}  // namespace isax::test
