#include "core/editing/assembly_buffer.h"

#include <random>

#include "core/analysis/side_by_side.h"
#include "core/editing/assistance.h"
#include "core/editing/bit_edits.h"
#include "core/editing/copy_formats.h"
#include "tests/core/editing/buffers.h"

namespace isax::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class AssemblyEditing : public testing::Test {
protected:
    std::expected<Rewrite, std::string> flip(const std::string& label, unsigned bit) {
        const Inspection inspection = buffer.inspect(0, 0);
        const Trace& shown = viewOn(inspection, label).instruction->trace;
        auto result = buffer.rewrite(inspection, shown, withBitFlipped(shown, bit));
        if (result) applyEdits(buffer, result->edits);
        return result;
    }

    std::vector<std::string> completionsOf(const std::string& line) {
        fill(buffer, {line});
        std::vector<std::string> texts;
        for (const Completion& item : complete(buffer, 0, line.size()).items) texts.push_back(item.text);
        return texts;
    }

    AssemblyBuffer buffer{shippedCatalog()};
};

TEST_F(AssemblyEditing, ArchitecturesShareABufferWithTheirOwnComments) {
    fill(buffer, {"@ vadd.i32 q0, q1, q2", "vadd.i32 q0, q1, q2 ; vadd.i32 q0, q1, q2",
                  "; vadd.i32 q0, q1, q2", "v_add_u32 v0, vcc, v1, v2 ; s_endpgm"});

    EXPECT_THAT(homesOf(buffer), ElementsAre("VI", "MVE"));
    EXPECT_THAT(marksOn(buffer, 0), IsEmpty());
    EXPECT_EQ(buffer.summary(1).margin, "22 ef 44 08  22 ef 44 08");
    EXPECT_THAT(marksOn(buffer, 2), IsEmpty());
    EXPECT_EQ(buffer.summary(3).margin, "01 05 00 32");
    EXPECT_THAT(marksOn(buffer, 3), ElementsAre(Mark::Changed, Mark::Same, Mark::Changed, Mark::Absent));
}

TEST_F(AssemblyEditing, NewTextGetsTheTargetThatTheCommandLineDetects) {
    std::vector<const Target*> candidates;
    for (const char* name : {"si", "ci", "vi", "gfx9"})
        candidates.push_back(shippedCatalog().findTarget(name));
    for (const char* line : {"v_add_i32 v0, vcc, v1, v2", "v_add_u32 v0, vcc, v1, v2", "s_nop 0"}) {
        fill(buffer, {line, "s_endpgm"});
        const std::array<std::string_view, 2> statements{line, "s_endpgm"};
        EXPECT_THAT(buffer.homes(), ElementsAre(detectTarget(shippedCatalog(), candidates, statements)))
            << line;
    }
}

TEST_F(AssemblyEditing, TheTargetStaysWhileItsOneTellingLineIsHalfTyped) {
    fill(buffer, {"v_add_u32 v0, vcc, v1, v2", "s_endpgm"});
    buffer.replaceLines(0, 1, {"v_add_u32 v0, vcc, v1,"});

    EXPECT_THAT(homesOf(buffer), ElementsAre("VI"));
}

TEST_F(AssemblyEditing, AnEditAssemblesOnlyItsLineInALongBuffer) {
    fill(buffer, std::vector<std::string>(5000, "v_mov_b32 v0, v1"));
    const size_t before = buffer.linesAssembled();
    buffer.replaceLines(2500, 1, {"v_mov_b32 v0, v2"});

    EXPECT_EQ(buffer.linesAssembled() - before, 1U);
    EXPECT_EQ(buffer.summary(2500).margin, "02 03 00 7e");
}

TEST_F(AssemblyEditing, ABlockReachesTheLinesAfterIt) {
    fill(buffer, {"vpst", "", "vaddt.i32 q0, q1, q2"});
    EXPECT_EQ(buffer.summary(2).margin, "22 ef 44 08");

    buffer.replaceLines(0, 1, {""});
    EXPECT_EQ(buffer.summary(2).margin, "");
    EXPECT_EQ(buffer.problems(0, 0, 10).size(), 1U);
}

TEST_F(AssemblyEditing, RandomEditsGiveWhatAFreshBufferGives) {
    const std::vector<std::string> pool{"vpst",
                                        "vpste",
                                        "vaddt.i32 q0, q1, q2",
                                        "vadd.i32 q0, q1, q2",
                                        "",
                                        "bogus",
                                        "; note",
                                        "s_endpgm",
                                        "v_add_u32 v0, vcc, v1, v2",
                                        "@ note"};
    std::mt19937 random(7);
    buffer.choose(shippedCatalog().findTarget("vi"));
    std::vector<std::string> lines{""};
    for (int step = 0; step < 200; ++step) {
        const size_t first = random() % lines.size();
        const size_t removed = std::min<size_t>(1 + random() % 3, lines.size() - first);
        std::vector<std::string> added(1 + random() % 3);
        for (std::string& line : added) line = pool[random() % pool.size()];
        lines.insert(lines.erase(lines.begin() + first, lines.begin() + first + removed), added.begin(),
                     added.end());
        buffer.replaceLines(first, removed, added);

        AssemblyBuffer fresh(shippedCatalog());
        fresh.choose(buffer.chosen());
        fill(fresh, lines);
        for (size_t line = 0; line < lines.size(); ++line) {
            ASSERT_EQ(buffer.summary(line).margin, fresh.summary(line).margin) << step;
            ASSERT_EQ(marksOn(buffer, line), marksOn(fresh, line)) << step;
        }
    }
}

TEST_F(AssemblyEditing, AFlipOnAnotherTargetKeepsTheLineInItsOwnWords) {
    fill(buffer, {"  v_add_u32 v0, vcc, v1, v2 ; é", ""});

    ASSERT_TRUE(flip("SI", 17));
    EXPECT_EQ(buffer.line(0), "  v_add_u32_e32 v1, vcc, v1, v2 ; é");
}

TEST_F(AssemblyEditing, AFlipThatNoTextCanSayIsRefused) {
    fill(buffer, {"s_endpgm"});
    const auto result = flip("GFX9", 22);

    ASSERT_FALSE(result);
    EXPECT_THAT(result.error(), HasSubstr("No assembly has these bits"));
    EXPECT_EQ(buffer.line(0), "s_endpgm");
}

TEST_F(AssemblyEditing, FieldValuesAreListedAndOneTooLargeIsRefused) {
    const Trace move = traceOf("vi", "v_mov_b32 v0, v1");
    const Link& destination = *move.atBit(17);

    EXPECT_EQ(fieldChoices(move, destination).size(), 256U);
    EXPECT_EQ(fieldChoice(move, destination, "0x10").value().text, "v_mov_b32_e32 v16, v1");
    EXPECT_THAT(fieldChoice(move, destination, "256").error(), HasSubstr("does not fit"));
}

TEST_F(AssemblyEditing, CompletesMnemonicsTypesModifiersAndValues) {
    EXPECT_THAT(completionsOf("V_MOV_B"), Contains("v_mov_b32"));
    EXPECT_THAT(completionsOf("vadd.i"), ElementsAre("vadd.i16", "vadd.i32", "vadd.i8"));
    EXPECT_THAT(completionsOf("v_mov_b32 v0, v1 row_m"), Contains("row_mask:"));
    EXPECT_THAT(completionsOf("v_mov_b32 v0, v1 dst_sel:WO"), ElementsAre("WORD_0", "WORD_1"));
    EXPECT_THAT(completionsOf("s_nop 0 ; v_mo"), IsEmpty());
}

TEST_F(AssemblyEditing, TheHintPointsAtTheNextOperand) {
    fill(buffer, {"v_mov_b32 v0, "});
    const SignatureHint hint = signatureHint(buffer, 0, 14).value();

    EXPECT_EQ(hint.active.in(hint.text), "src0");
    EXPECT_THAT(hint.text, HasSubstr("v_mov_b32 vdst, src0"));
}

TEST_F(AssemblyEditing, CopiesEachFormatAndNeverSkipsARefusedLine) {
    fill(buffer, {"v_mov_b32 v0, 0x1234", "vadd.i32 q0, q1, q2", "bogus"});

    EXPECT_EQ(copyLines(buffer, 0, 1, CopyFormat::Dwords).value(), "0x7e0002ff 0x00001234\n0xef220844");
    EXPECT_EQ(copyLines(buffer, 0, 1, CopyFormat::LlvmTest).value(),
              "v_mov_b32_e32 v0, 0x1234 ; encoding: [0xff,0x02,0x00,0x7e,0x34,0x12,0x00,0x00]\n"
              "vadd.i32 q0, q1, q2 @ encoding: [0x22,0xef,0x44,0x08]");
    EXPECT_THAT(copyLines(buffer, 0, 2, CopyFormat::Bytes).error(), HasSubstr("line 3"));
}

}  // namespace
}  // namespace isax::test
