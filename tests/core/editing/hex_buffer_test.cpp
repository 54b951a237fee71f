#include "core/editing/hex_buffer.h"

#include "core/editing/bit_edits.h"
#include "tests/core/editing/buffers.h"

namespace isax::test {
namespace {

class HexEditing : public testing::Test {
protected:
    void flip(const std::string& label, size_t line, unsigned bit) {
        const Inspection inspection = buffer.inspect(line, 0);
        const Trace& shown = viewOn(inspection, label).instruction->trace;
        applyEdits(buffer, buffer.rewrite(inspection, shown, withBitFlipped(shown, bit)).value().edits);
    }

    HexBuffer buffer{shippedCatalog()};
};

TEST_F(HexEditing, EveryTargetDecodesTheInstructionAtTheCursor) {
    fill(buffer, {"00 00 81 bf 01 05 00 32"});
    const Inspection inspection = buffer.inspect(0, 16);

    EXPECT_EQ(inspection.span.in(buffer.line(0)), "01 05 00 32");
    EXPECT_EQ(viewOn(inspection, "VI").instruction->trace.text, "v_add_u32_e32 v0, vcc, v1, v2");
    EXPECT_EQ(viewOn(inspection, "GFX9").instruction->trace.text, "v_add_co_u32_e32 v0, vcc, v1, v2");
}

TEST_F(HexEditing, AnInstructionMaySpanLinesAndAFlipKeepsTheNotation) {
    fill(buffer, {"0x7e0002ff, // move", "0x00001234,"});
    EXPECT_EQ(buffer.summary(0).margin, "v_mov_b32_e32 v0, 0x1234");
    EXPECT_EQ(buffer.summary(1).margin, "");

    flip("VI", 1, 40);
    EXPECT_EQ(buffer.line(0), "0x7e0002ff, // move");
    EXPECT_EQ(buffer.line(1), "0x00001334,");
}

TEST_F(HexEditing, HalfwordCodeIsFlippedInItsOwnOrder) {
    fill(buffer, {"ef22 0844"});
    buffer.choose(shippedCatalog().findTarget("mve"));
    flip("MVE", 0, 13);

    EXPECT_EQ(buffer.line(0), "ef22 2844");
    EXPECT_EQ(buffer.summary(0).margin, "vadd.i32 q1, q1, q2");
}

TEST_F(HexEditing, WhatIsNotHexIsAnErrorAtItsColumn) {
    fill(buffer, {"01 05 zz 32"});
    const std::vector<Problem> problems = buffer.problems(0, 0, 10);

    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems[0].span.in(buffer.line(0)), "zz");
}

}  // namespace
}  // namespace isax::test
