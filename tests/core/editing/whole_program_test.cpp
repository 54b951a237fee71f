#include "core/editing/bit_edits.h"
#include "core/editing/port_buffer.h"
#include "tests/core/editing/buffers.h"

// The bytes are llvm-mc's.
namespace isax::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class ProgramEditing : public testing::Test {
protected:
    std::vector<Problem> errors() const { return buffer.problems(0, 0, 10); }

    AssemblyBuffer buffer{shippedCatalog()};
};

TEST_F(ProgramEditing, ABranchFollowsItsLabelThroughEdits) {
    fill(buffer, {".set step, 4", "loop: s_add_u32 s0, s0, step", "s_cbranch_scc1 loop", ".long 0x12345678"});
    EXPECT_THAT(errors(), IsEmpty());
    EXPECT_EQ(buffer.summary(1).margin, "00 84 00 80");
    EXPECT_EQ(buffer.summary(2).margin, "fe ff 85 bf");
    EXPECT_EQ(buffer.summary(3).margin, "78 56 34 12");

    buffer.replaceLines(2, 0, {"s_nop 0"});
    EXPECT_EQ(buffer.summary(3).margin, "fd ff 85 bf");
}

TEST_F(ProgramEditing, DirectivesAndAliasesBelongToTheCodeAfterThem) {
    fill(buffer, {".syntax unified", "acc .req q0", "f: @ entry", "vadd.i32 acc, q1, q2"});

    EXPECT_THAT(errors(), IsEmpty());
    EXPECT_THAT(homesOf(buffer), ElementsAre("MVE"));
    EXPECT_EQ(buffer.summary(3).margin, "22 ef 44 08");
}

TEST_F(ProgramEditing, AnUnsupportedDirectiveIsAnErrorOnItsLine) {
    fill(buffer, {"s_nop 0", ".include \"other.s\""});

    ASSERT_EQ(errors().size(), 1U);
    EXPECT_THAT(buffer.inspect(1, 0).problem.value().message, HasSubstr(".include"));
}

TEST_F(ProgramEditing, ASymbolForTheLinkerIsShownByName) {
    fill(buffer, {"s_add_u32 s4, s4, table@rel32@lo+4"});
    const Inspection inspection = buffer.inspect(0, 0);

    EXPECT_THAT(buffer.summary(0).margin, HasSubstr("unresolved"));
    EXPECT_THAT(inspection.written->trace.text, HasSubstr("table@rel32@lo"));
    EXPECT_THAT(viewOn(inspection, "SI").instruction->trace.text, HasSubstr("table@rel32@lo"));
}

TEST_F(ProgramEditing, ABitEditKeepsLabelsAndTheComment) {
    fill(buffer, {"again: s_cbranch_scc1 again ; spin"});
    const Inspection inspection = buffer.inspect(0, 0);
    const Trace& shown = viewOn(inspection, "VI").instruction->trace;
    applyEdits(buffer, buffer.rewrite(inspection, shown, withBitFlipped(shown, 16)).value().edits);

    EXPECT_EQ(buffer.line(0), "again: s_cbranch_scc0 again ; spin");
}

TEST_F(ProgramEditing, ALongTextUsesItsLastNamesUntilItCatchesUp) {
    std::vector<std::string> lines(2000, "s_nop 0");
    lines[0] = "top: s_nop 0";
    lines[2] = "s_branch top";
    fill(buffer, lines);
    buffer.replaceLines(1, 0, {"s_cbranch_scc1 top"});
    ASSERT_TRUE(buffer.behind());
    EXPECT_EQ(buffer.summary(1).margin, "fe ff 85 bf");

    const auto outdated = buffer.catchUp()({});
    buffer.replaceLines(100, 1, {"s_nop 1"});
    outdated();
    EXPECT_TRUE(buffer.behind());

    buffer.catchUp()({})();
    EXPECT_EQ(buffer.summary(3).margin, "fc ff 82 bf");
}

TEST_F(ProgramEditing, ALongPasteIsReadByAJobThatCanBeCancelled) {
    std::vector<std::string> lines(5000, "s_nop 0");
    lines[0] = "top: s_nop 0";
    lines[1] = "s_branch top";
    buffer.replaceLines(0, 1, lines);
    EXPECT_EQ(buffer.linesAssembled(), 0U);

    std::stop_source cancelled;
    cancelled.request_stop();
    buffer.catchUp()(cancelled.get_token())();
    EXPECT_TRUE(buffer.behind());
    EXPECT_FALSE(buffer.instructionsOn(1));

    buffer.replaceLines(1, 0, {"s_nop 1"});
    buffer.catchUp()({})();
    EXPECT_FALSE(buffer.behind());
    EXPECT_EQ(buffer.summary(2).margin, "fd ff 82 bf");
}

TEST_F(ProgramEditing, AListingKeepsItsColumns) {
    fill(buffer, {"00000000 <f>:", "       0: ef22 0844    \tvadd.i32\tq0, q1, q2",
                  "       4: ef22 2844    \tvadd.i32\tq1, q1, q2"});

    EXPECT_THAT(errors(), IsEmpty());
    EXPECT_EQ(buffer.summary(2).margin, "22 ef 44 28");
    EXPECT_EQ(buffer.inspect(1, 0).span.in(buffer.line(1)), "vadd.i32\tq0, q1, q2");
}

TEST_F(ProgramEditing, APortKeepsOtherLinesAndListsWhatIsMissing) {
    fill(buffer,
         {"top: v_add_u32 v0, vcc, v1, v2 ; sum", "v_add_f16 v0, v1, v2", "@ Arm", "vadd.i32 q0, q1, q2"});
    const PortedBuffer ported = portBuffer(buffer, *shippedCatalog().findTarget("si")).value();

    EXPECT_THAT(ported.text, testing::StartsWith("top: v_add_i32"));
    EXPECT_THAT(ported.text, HasSubstr("; sum\n"));
    EXPECT_THAT(ported.text, testing::EndsWith("\n@ Arm\nvadd.i32 q0, q1, q2"));
    EXPECT_THAT(ported.inexact, ElementsAre(testing::Field(&Problem::line, 1U)));
}

}  // namespace
}  // namespace isax::test
