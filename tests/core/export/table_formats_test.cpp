// Each format is read back by a parser that is not ours.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/export/exports.h"
#include "core/export/terminal_text.h"
#include "tests/support/scratch.h"
#include "tests/support/xpath.h"

namespace isax::test {
namespace {

using nlohmann::json;

const std::vector<std::string> kTexts{
    "v_add_f32", "a, \"b\"; c", "<script>alert(1)</script>", "|x| &amp; \\|", "*a* _b_ `c` [d](e) ~~f~~",
    "µ → ≥"};

Table tableOf(const std::vector<std::string>& texts) {
    Table table{"it's \"<odd>\"", {"text", "n"}};
    for (const std::string& text : texts)
        table.rows.push_back({text, -static_cast<int64_t>(table.rows.size())});
    return table;
}

json sqlite(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"sqlite3", "-json"});
    const Outcome outcome = runProgram(arguments);
    EXPECT_EQ(outcome.errors, "");
    return json::parse(outcome.out);
}

json readCsv(const Table& table) {
    const Scratch scratch;
    return sqlite(
        {":memory:", ".import --csv " + scratch.write("t.csv", formatTable(table, TableFormat::Csv)) + " t",
         "SELECT * FROM t"});
}

void expectCells(const std::string& html) {
    EXPECT_EQ(xpath(html, "count(//tbody/tr)"), std::to_string(kTexts.size()));
    EXPECT_EQ(xpath(html, "count(//td/*)"), "0");
    for (size_t row = 0; row < kTexts.size(); ++row)
        EXPECT_EQ(xpath(html, "string(//tbody/tr[" + std::to_string(row + 1) + "]/td[1])"), kTexts[row]);
}

TEST(TableExport, CsvKeepsTextAndNumbers) {
    std::vector<std::string> texts = kTexts;
    texts.insert(texts.end(), {"two\nlines", "", "-16", "-0.5"});
    const json rows = readCsv(tableOf(texts));
    ASSERT_EQ(rows.size(), texts.size());
    for (size_t row = 0; row < texts.size(); ++row) {
        EXPECT_EQ(rows[row]["text"], texts[row]);
        EXPECT_EQ(rows[row]["n"], std::to_string(-static_cast<int>(row)));
    }
}

TEST(TableExport, NoCsvCellIsAFormula) {
    const std::vector<std::string> formulas{"=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "\t=1", "-e1", "-"};
    Table table = tableOf(formulas);
    table.columns[0] = "=2";
    const json rows = readCsv(table);
    for (size_t row = 0; row < formulas.size(); ++row) EXPECT_EQ(rows.at(row).at("'=2"), "'" + formulas[row]);
}

TEST(TableExport, JsonAndSqliteKeepTypesAndRepeatedColumns) {
    const Table table{
        "my-\"rows\"", {"a", "A", "select \"x\"", "d"}, {{int64_t{1} << 60, 0.5, "007", Cell()}}};
    const json expected =
        json::array({{{"a", int64_t{1} << 60}, {"A_2", 0.5}, {"select \"x\"", "007"}, {"d", nullptr}}});
    EXPECT_EQ(json::parse(formatTable(table, TableFormat::Json)), expected);
    const Scratch scratch;
    const std::string database = formatTable(table, TableFormat::Sqlite);
    EXPECT_EQ(sqlite({scratch.write("t.db", database), "SELECT * FROM [my_\"rows\"]"}), expected);
    EXPECT_EQ(formatTable(table, TableFormat::Sqlite), database);
    EXPECT_EQ(json::parse(formatTable(tableOf({}), TableFormat::Json)), json::array());
}

TEST(TableExport, HtmlKeepsTextAsText) {
    const Table table = tableOf(kTexts);
    const std::string html = formatTable(table, TableFormat::Html);
    expectCells(html);
    EXPECT_EQ(xpath(html, "string(//h1)"), table.name);
}

TEST(TableExport, MarkdownKeepsTextAsText) {
    const Outcome html = runProgram({"cmark-gfm", "--unsafe", "-e", "table", "-e", "strikethrough"},
                                    formatTable(tableOf(kTexts), TableFormat::Markdown));
    expectCells(html.out);
}

TEST(TableExport, BrokenTextLeavesTheFileReadable) {
    const Table table = tableOf({"a\xff\x1b[2J\xe2\x82"});
    EXPECT_EQ(xpath(formatTable(table, TableFormat::Html), "string(//td)"), "a\ufffd\ufffd[2J\ufffd\ufffd");
    EXPECT_TRUE(json::accept(formatTable(table, TableFormat::Json)));
    EXPECT_THAT(terminalTable(table, false), testing::Not(testing::HasSubstr("\x1b")));
}

}  // namespace
}  // namespace isax::test
