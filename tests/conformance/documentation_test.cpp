#include <gmock/gmock.h>

#include "core/reference/reference.h"
#include "tests/support/shipped.h"

namespace isax::test {
namespace {

using testing::IsEmpty;

std::vector<std::string> instructionsWhere(const std::string& condition) {
    std::vector<std::string> ids;
    for (const auto& row :
         Reference(shippedCatalog()).select("SELECT id FROM instruction WHERE " + condition).rows)
        ids.push_back(toText(row.front()));
    return ids;
}

TEST(Documentation, EveryInstructionHasEachPart) {
    ASSERT_FALSE(instructionsWhere("true").empty());
    for (const std::string part : {"summary", "category", "description", "operation"})
        EXPECT_THAT(instructionsWhere("trim(" + part + ") = '' OR instr(" + part + ", '${')"), IsEmpty())
            << part;
}

TEST(Documentation, SaysWhyAVectorInstructionIsNotTailPredicable) {
    EXPECT_THAT(
        instructionsWhere("not_tail_predicable = ''"
                          " AND id IN (SELECT instruction FROM trait WHERE trait = 'vector')"
                          " AND id NOT IN (SELECT instruction FROM trait WHERE trait = 'tail_predicable')"),
        IsEmpty());
}

}  // namespace
}  // namespace isax::test
