#include "core/reference/query.h"

#include <gmock/gmock.h>

#include <thread>

#include "core/input/file.h"
#include "tests/support/scratch.h"
#include "tests/support/shipped.h"

namespace isax::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view kEndless = "WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM n) ";

std::string firstCell(const std::string& sql, const std::stop_token& stop = {}) {
    const auto table = runQuery(shippedCatalog().file(), sql, stop);
    return table ? toText(table->rows.at(0).at(0)) : "error: " + table.error();
}

TEST(Query, ReadsTheViews) {
    EXPECT_EQ(firstCell("SELECT name FROM renames WHERE id = 'v_add_co_u32' AND target = 'gfx600'; -- note"),
              "v_add_i32");
    EXPECT_EQ(firstCell("SELECT partner FROM commutes WHERE name = 'v_cmp_le_i32'"), "v_cmp_ge_i32");
    EXPECT_EQ(firstCell("SELECT tail_predicable FROM tail_predication WHERE id = 'vmaxv'"), "0");
}

TEST(Query, CannotWriteOrAttach) {
    const Scratch scratch;
    for (const std::string& sql : std::vector<std::string>{
             "DELETE FROM instruction", "CREATE TEMP TABLE t(x)", "PRAGMA query_only = OFF",
             "SELECT 1; DROP TABLE trait", "ATTACH '" + scratch.path("a.db") + "' AS a",
             "VACUUM INTO '" + scratch.path("b.db") + "'"}) {
        EXPECT_THAT(firstCell(sql), HasSubstr("read-only")) << sql;
    }
    EXPECT_TRUE(std::filesystem::is_empty(scratch.path()));
}

TEST(Query, AnEndlessOneStops) {
    EXPECT_THAT(firstCell(std::string(kEndless) + "SELECT x FROM n"), HasSubstr("add a LIMIT"));

    std::string result;
    {
        const std::jthread askedToStopAtOnce([&](const std::stop_token& stop) {
            result = firstCell(std::string(kEndless) + "SELECT count(*) FROM n", stop);
        });
    }
    EXPECT_THAT(result, HasSubstr("cancelled"));
}

TEST(Query, EverySampleGivesRows) {
    for (const auto& entry : std::filesystem::directory_iterator(ISAX_SOURCE_DIR "/resources/queries")) {
        EXPECT_THAT(firstCell(readFile(entry.path()).value()), testing::Not(HasSubstr("error: ")))
            << entry.path();
    }
}

}  // namespace
}  // namespace isax::test
