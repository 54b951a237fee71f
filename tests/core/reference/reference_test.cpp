#include "core/reference/reference.h"

#include <gmock/gmock.h>

#include "tests/support/shipped.h"

namespace isax::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

std::vector<std::string> namesOf(const std::vector<Entry>& entries) {
    std::vector<std::string> names;
    names.reserve(entries.size());
    for (const Entry& entry : entries) names.push_back(entry.address.name);
    return names;
}

std::vector<std::string> found(std::string_view words, size_t limit = 10) {
    return namesOf(Reference(shippedCatalog()).search(words, limit));
}

std::vector<RichText> textsOf(const Page& page) {
    std::vector<RichText> texts;
    for (const Page::Block& block : page.blocks) {
        if (const auto* paragraph = std::get_if<Page::Paragraph>(&block)) texts.push_back(paragraph->text);
        const auto* grid = std::get_if<Page::Grid>(&block);
        if (grid == nullptr) continue;
        for (const std::vector<RichText>& row : grid->rows) texts.insert(texts.end(), row.begin(), row.end());
    }
    return texts;
}

std::string wordsOn(std::string_view path) {
    std::string words;
    for (const RichText& text :
         textsOf(Reference(shippedCatalog()).page(Address::fromPath(path).value()).value())) {
        words += plainText(text) + "|";
    }
    return words;
}

TEST(Search, AnExactNameComesFirstHoweverItIsWritten) {
    EXPECT_THAT(found("V_MOV_B32_e32 ", 1), ElementsAre("v_mov_b32"));
    EXPECT_THAT(found("vmax.s8", 1), ElementsAre("vmax"));
    EXPECT_THAT(found("v_addc_u32", 1), ElementsAre("v_addc_co_u32"));
    EXPECT_THAT(found("v_add_u32", 2), ElementsAre("v_add_u32", "v_add_co_u32"));
}

TEST(Search, FindsPartsNearMissesAndMeanings) {
    EXPECT_THAT(found("cdbg"), Contains("s_cbranch_cdbgsys"));
    EXPECT_THAT(found("v_raedlane_b32", 1), ElementsAre("v_readlane_b32"));
    EXPECT_THAT(found("count bits"), Contains("v_bcnt_u32_b32"));
    EXPECT_THAT(found("reciprocal square root", 1), ElementsAre(StartsWith("v_rsq")));
}

TEST(Search, QuerySyntaxIsJustText) {
    EXPECT_THAT(found("\"qqqq* NEAR( ^zzzz' %"), Not(Contains("v_mov_b32")));
    EXPECT_THAT(found("  "), IsEmpty());
}

TEST(Filter, NarrowsByEveryFacetAtOnce) {
    const Reference reference(shippedCatalog());

    EXPECT_THAT(namesOf(reference.list({.text = "_LT_F32",
                                        .targets = {"gfx803"},
                                        .format = "VOPC",
                                        .traits = {"writes_exec", "commutable"}})),
                ElementsAre("v_cmpx_lt_f32"));
    EXPECT_THAT(namesOf(reference.list({.text = "vmax", .traits = {"tail_predicable"}})),
                AllOf(Contains("vmaxa"), Not(Contains("vmaxv"))));
}

TEST(Page, AnInstructionShowsItsNamesOpcodesAndReusedNames) {
    EXPECT_THAT(wordsOn("instruction/v_add_co_u32"),
                AllOf(HasSubstr("SI|v_add_i32|VOP2 0x25|VOP3 0x125|"), HasSubstr("VI|v_add_u32|VOP2 0x19|"),
                      HasSubstr("the name v_add_u32 means another instruction")));
}

TEST(Page, AClassShowsItsValuesOnEachTarget) {
    EXPECT_THAT(wordsOn("class/VSrc_f32"),
                AllOf(HasSubstr("|248|reserved|reserved|0.15915494|"), HasSubstr("256 to 511|v0 … v255")));
}

TEST(Page, EveryPageOpensAndEveryLinkLeadsToOne) {
    const Reference reference(shippedCatalog());
    std::set<Address> pages;
    for (const auto& entries : {reference.list({}), reference.concepts()}) {
        for (const Entry& entry : entries) pages.insert(entry.address);
    }
    for (const Address& address : pages) {
        for (const RichText& text : textsOf(reference.page(address).value())) {
            for (const isax::Run& run : text) {
                EXPECT_TRUE(!run.link || pages.contains(*run.link))
                    << address.path() << " links to " << run.text;
            }
        }
    }
}

}  // namespace
}  // namespace isax::test
