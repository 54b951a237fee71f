#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "core/reference/reference.h"
#include "tests/support/xpath.h"

namespace isax::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

std::string output(const std::vector<std::string>& arguments) {
    const Outcome outcome = runIsax(arguments);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return outcome.out;
}

json objects(const std::vector<std::string>& arguments) {
    json lines = json::array();
    std::istringstream text(output(arguments));
    for (std::string line; std::getline(text, line);) lines.push_back(json::parse(line));
    return lines;
}

TEST(Show, GivesEachOwnerOfAReusedNameUnlessATargetSettlesIt) {
    EXPECT_EQ(objects({"show", "--json", "V_ADD_U32"}).size(), 2U);
    const json onVi = objects({"show", "--json", "-t", "vi", "v_add_u32"});
    ASSERT_EQ(onVi.size(), 1U);
    EXPECT_EQ(onVi[0]["id"], "v_add_co_u32");
    EXPECT_THAT(output({"show", "v_mov_b32"}), HasSubstr("SRC0"));
}

TEST(Show, RefusesAnUnknownNameWithNearOnes) {
    const Outcome outcome = runIsax({"show", "v_mov_b23"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, HasSubstr("v_mov_b32"));
    EXPECT_THAT(runIsax({"show", "-t", "si", "v_pk_add_f16"}).errors, HasSubstr("is not on si"));
}

TEST(SearchCommand, RanksTheExactNameFirst) {
    const json found = objects({"search", "--json", "-n", "3", "s_mov_b32"});
    EXPECT_LE(found.size(), 3U);
    EXPECT_EQ(found.at(0)["id"], "s_mov_b32");
}

TEST(SqlCommand, PrintsRowsAndRefusesWrites) {
    EXPECT_EQ(output({"sql", "SELECT 'x' AS name, 12 AS count"}), "name  count\nx        12\n");
    EXPECT_EQ(output({"sql", "--json", "SELECT 1 AS a, NULL AS b"}), "{\"a\":1,\"b\":null}\n");
    EXPECT_EQ(runIsax({"sql", "DELETE FROM target"}).status, 1);
}

TEST(ExportCommand, WritesEveryTableWithTheSameRowsInEachFormat) {
    const Scratch scratch;
    for (const std::string& name : Reference::tableNames()) {
        SCOPED_TRACE(name);
        output({"export", name, "-o", scratch.path("t.JSON")});
        const json rows = json::parse(scratch.read("t.JSON"));
        EXPECT_FALSE(rows.empty());
        output({"export", name, "-o", scratch.path("t.db")});
        std::string table = name;
        std::ranges::replace(table, '-', '_');
        EXPECT_EQ(
            json::parse(runProgram({"sqlite3", "-json", scratch.path("t.db"), "SELECT * FROM " + table}).out),
            rows);
        EXPECT_EQ(xpath(output({"export", name, "--format", "html"}), "count(//tbody/tr)"),
                  std::to_string(rows.size()));
    }
}

TEST(ExportCommand, AgreesWithCompareAndFilters) {
    EXPECT_EQ(
        json::parse(output({"export", "comparison", "--from", "vi", "--to", "gfx9", "--format", "json"})),
        objects({"compare", "--json", "--from", "vi", "--to", "gfx9"}));
    const std::string csv =
        output({"export", "instructions", "-t", "vi", "--encoding", "sop2", "--trait", "commutable"});
    EXPECT_THAT(csv, HasSubstr("s_and_b32"));
    EXPECT_THAT(csv, Not(HasSubstr("s_lshl_b32")));
    EXPECT_THAT(csv, Not(HasSubstr("v_and_b32")));
}

TEST(ExportCommand, LeavesTheFileWholeOnAnyFailure) {
    const Scratch scratch;
    const std::string file = scratch.write("kept.csv", "kept");
    EXPECT_EQ(runIsax({"export", "query", "--sql", "SELECT nonsense", "-o", file}).status, 1);
    EXPECT_EQ(runIsax({"export", "diagram", "-t", "vi", "v_mov_b32 v0", "-o", file}).status, 1);
    EXPECT_EQ(runIsax({"export", "instructions", "--category", "nonsense", "-o", file}).status, 2);
    EXPECT_EQ(runIsax({"export", "opcodes", "--trait", "renamed", "-o", file}).status, 2);
    EXPECT_EQ(scratch.read("kept.csv"), "kept");
    const Outcome outcome = runIsax({"export", "renames", "-o", scratch.path("missing/t.csv")});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, HasSubstr("missing/t.csv"));
}

TEST(ExportCommand, DrawsTheBitsThatLlvmGives) {
    const std::string svg = output({"export", "diagram", "-t", "gfx900", "v_add_f32 v1, 0.5, v2"});
    // [0xf0,0x04,0x02,0x02]
    EXPECT_EQ(xpath(svg, "string(//*[@font-size='13'])"), "00000010000000100000010011110000");
}

TEST(ExportCommand, ManualIsSelfContainedAndItsLinksLeadSomewhere) {
    const std::string manual = output({"export", "manual", "-t", "mve"});
    EXPECT_EQ(xpath(manual, "count(//@src | //link | //script | //@href[not(starts-with(., '#'))])"), "0");
    EXPECT_EQ(
        xpath(manual, "count(//article[starts-with(@id, 'instruction/')][not(.//*[local-name()='svg'])])"),
        "0");
    const auto valuesOf = [&](const std::string& expression) {
        std::set<std::string> values;
        std::istringstream lines(xpath(manual, expression));
        for (std::string line; std::getline(lines, line);)
            values.insert(line.substr(line.find_last_of("#\"", line.size() - 2) + 1));
        return values;
    };
    EXPECT_EQ(valuesOf("//a/@href"), valuesOf("//article/@id"));
    EXPECT_EQ(xpath(output({"export", "page", "v_mov_b32"}), "string(//h1/code)"), "v_mov_b32");
}

}  // namespace
}  // namespace isax::test
