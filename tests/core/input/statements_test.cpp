#include "core/input/statements.h"

#include <gmock/gmock.h>

#include "tests/support/shipped.h"

namespace isax::test {
namespace {

using testing::ElementsAre;

std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    for (LineReader reader(text); reader.next();) lines.push_back(reader.line());
    return lines;
}

std::vector<std::string_view> statementsOf(std::string_view target, std::string_view line) {
    std::vector<std::string_view> statements;
    for (StatementReader reader(shipped(target).dialect(), line); reader.next();)
        statements.push_back(reader.statement());
    return statements;
}

TEST(LineReader, EveryLineEndGivesTheSameLines) {
    for (const std::string_view text :
         {"a\n\nb\n", "a\r\n\r\nb\r\n", "a\r\rb", "a\r\rb\r", "\ufeffa\n\r\nb"}) {
        EXPECT_THAT(linesOf(text), ElementsAre("a", "", "b"));
    }
}

TEST(StatementReader, SemicolonIsACommentForAmdAndASeparatorForArm) {
    EXPECT_THAT(statementsOf("gfx900", " s_nop 0 ; s_endpgm"), ElementsAre("s_nop 0"));
    EXPECT_THAT(statementsOf("mve", "vpst ;; vpnot @ a; b"), ElementsAre("vpst", "vpnot"));
}

TEST(StatementReader, WideSpacesAloneAreBlank) {
    EXPECT_THAT(statementsOf("gfx900", "\u00a0\u00a0 ; note"), ElementsAre());
}

}  // namespace
}  // namespace isax::test
