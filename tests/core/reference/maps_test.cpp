#include <gmock/gmock.h>

#include <set>

#include "core/reference/comparison.h"
#include "core/reference/opcode_map.h"
#include "tests/support/shipped.h"

// Names and opcodes are those that llvm-mc prints for each target.

namespace isax {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using Change = OpcodeMap::Change;

class Maps : public testing::Test {
protected:
    static const Target& target(std::string_view name) { return test::shipped(name).target(); }

    std::vector<std::string> changes(std::string_view from, std::string_view to, std::string_view id) {
        std::vector<std::string> found;
        for (const auto& row : compareTargets(reference, target(from), target(to)).rows) {
            if (toText(row[0]) == id)
                found.push_back(toText(row[1]) + ": " + toText(row[2]) + " > " + toText(row[3]));
        }
        return found;
    }

    OpcodeMap mapOf(std::string_view name, std::string_view format, const Target* base = nullptr) {
        for (OpcodeMap& map : opcodeMaps(reference, target(name), base)) {
            if (map.format == format) return map;
        }
        return {};
    }

    Reference reference{test::shippedCatalog()};
};

TEST_F(Maps, AReusedNameIsARenameAndAnAddition) {
    EXPECT_THAT(changes("vi", "gfx9", "v_add_co_u32"), Contains("renamed: v_add_u32 > v_add_co_u32"));
    EXPECT_THAT(changes("vi", "gfx9", "v_add_u32"),
                ElementsAre("added:  > v_add_u32 (VOP2 0x34, VOP3 0x134)"));
}

TEST_F(Maps, AComparisonTellsEachKindOfChange) {
    EXPECT_THAT(changes("si", "vi", "s_mov_b32"), ElementsAre("renumbered: SOP1 0x03 > SOP1 0x00"));
    EXPECT_THAT(changes("vi", "gfx9", "v_movrels_b32"), ElementsAre(testing::StartsWith("removed")));
    EXPECT_THAT(changes("ci", "vi", "buffer_load_dword"),
                Contains(testing::ContainsRegex("operands: .*addr64.* > ")));
    EXPECT_THAT(changes("si", "vi", "v_mov_b32"), Contains(testing::ContainsRegex("encodings: .* > .*dpp")));
    EXPECT_THAT(changes("si", "gfx9", "s_nop"), IsEmpty());
    EXPECT_THAT(changes("vi", "gfx9", "v_mov_b32"),
                ElementsAre(testing::StartsWith("operands: [sdwa] src0")));
}

TEST_F(Maps, ATargetDoesNotDifferFromItself) {
    for (const Target& each : reference.catalog().targets()) {
        EXPECT_THAT(compareTargets(reference, each, each).rows, IsEmpty());
    }
}

TEST_F(Maps, TheMarksOfOtherFormatsAreNotFree) {
    const OpcodeMap vop2 = mapOf("gfx9", "VOP2");
    ASSERT_EQ(vop2.cells.size(), 64);
    EXPECT_EQ(vop2.cells[0x19].name, "v_add_co_u32");
    EXPECT_TRUE(vop2.cells[0x3d].isFree());
    EXPECT_EQ(vop2.cells[0x3e].escapesTo, "VOPC");
    EXPECT_EQ(vop2.cells[0x3f].escapesTo, "VOP1");
    EXPECT_EQ(mapOf("si", "SOP2").cells.at(0x60).escapesTo, "SOPK");
    EXPECT_EQ(mapOf("si", "SOP2").cells.at(0x7f).escapesTo, "SOPP");
    EXPECT_EQ(mapOf("gfx9", "VOP3").cells.back().escapesTo, "VOP3P");
    EXPECT_THAT(mapOf("gfx9", "DPP").cells, IsEmpty());
}

TEST_F(Maps, SlotsSayWhatChanged) {
    const OpcodeMap vop2 = mapOf("gfx9", "VOP2", &target("vi"));
    EXPECT_EQ(vop2.cells.at(0x01).change, Change::None);
    EXPECT_EQ(vop2.cells.at(0x19).change, Change::Renamed);
    EXPECT_EQ(vop2.cells.at(0x19).was, "v_add_u32");
    EXPECT_EQ(vop2.cells.at(0x34).change, Change::Added);
    EXPECT_EQ(mapOf("gfx9", "VOP1", &target("vi")).cells.at(0x38).change, Change::Vacated);
    EXPECT_EQ(mapOf("vi", "SOP1", &target("si")).cells.at(0).was, "0x03");
}

TEST_F(Maps, EveryInstructionIsOnAMap) {
    for (const Target& each : reference.catalog().targets()) {
        std::set<std::string> mapped;
        for (const OpcodeMap& map : opcodeMaps(reference, each)) {
            for (const OpcodeMap::Slot& slot : map.cells) mapped.insert(slot.id);
        }
        const Isa& isa = reference.catalog().isa(each);
        for (const Form& form : isa.tables().forms) {
            EXPECT_TRUE(form.alias || mapped.contains(isa.identityOf(form).id))
                << each.name << " " << form.name;
        }
    }
}

}  // namespace
}  // namespace isax
