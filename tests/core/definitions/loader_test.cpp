#include <gmock/gmock.h>

#include "core/catalog/catalog.h"
#include "core/catalog/catalog_writer.h"
#include "core/codec/assembler.h"
#include "tests/support/scratch.h"

namespace isax::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr std::string_view kToy = R"(architecture = "toy"
dialect = { title = "Toy", comments = ";", unit_bytes = 4 }
target = { one = {}, two = {}, three = {} }
class.byte = { kind = "integer" }
format.plain = { title = "PLAIN", bits = 32, fields = { OP = "31:24", VALUE = "7:0" } }
signature.unary = { syntax = "{name} {value:byte}" }
[load]
signature = "unary"
encodings = [{ on = "one..two", plain = 0x12 }]
)";

std::string errorWith(const std::string& extra) {
    const Scratch scratch;
    const auto written =
        writeCatalog({{"toy.toml", std::string(kToy)}, {"extra.toml", "architecture = 'toy'\n" + extra}},
                     scratch.path("catalog.db"));
    return written ? "" : written.error();
}

std::string store(const std::string& keys) {
    return "[store]\nsignature = 'unary'\n" + keys;
}

TEST(Definitions, ARangeIsClosed) {
    const Scratch scratch;
    ASSERT_TRUE(writeCatalog({{"toy.toml", std::string(kToy)}}, scratch.path("catalog.db")));
    const Catalog catalog = Catalog::open(scratch.path("catalog.db")).value();

    EXPECT_EQ(assemble(catalog.isa(*catalog.findTarget("two")), "load 0x34").value().bits.words[0],
              0x12000034U);
    EXPECT_FALSE(assemble(catalog.isa(*catalog.findTarget("three")), "load 0x34"));
}

TEST(Definitions, AMistakeIsReportedWithItsFileAndLine) {
    const std::vector<std::array<std::string, 3>> cases{
        {"[store\n", "extra.toml:2:", "]"},
        {store("encodings = [{ plain = 1 }]\ncomutes_to = 'load'"),
         "extra.toml:5:", "unknown key comutes_to"},
        {store("encodings = [{ on = 'four', plain = 1 }]"), "extra.toml:4:", "four is not a target"},
        {store("encodings = [{ plain = 0x100 }]"), "extra.toml:4:", "does not fit"},
        {store("encodings = [{ plain = 0x12 }]"), "extra.toml:4:", "same opcode"},
        {store("encodings = [{ plain = '0000' }]"), "extra.toml:4:", "has 4 bits"},
        {store("commutes_to = 'load'\nencodings = [{ plain = 1 }]"), "extra.toml:4:", "must commute back"},
        {"[load]\n", "extra.toml:2:", "already defined at toy.toml:7"},
        {"\nclass.spare = { kind = 'integer' }", "extra.toml:3:", "nothing uses the class spare"},
    };
    for (const auto& [extra, where, what] : cases)
        EXPECT_THAT(errorWith(extra), AllOf(HasSubstr(where), HasSubstr(what)));
}

TEST(Definitions, ADeclaredOverlapLoads) {
    EXPECT_EQ(errorWith(store("encodings = [{ plain = 0x12, pin = { VALUE = 0 }, overrides = 'load' }]")),
              "");
}

TEST(Definitions, AMalformedHeaderIsReportedWithItsLine) {
    const Scratch scratch;
    for (const std::string header : {"[~target.mine]", "[target.caf\u00e9]"}) {
        const auto written =
            writeCatalog({{"bad.toml", "architecture = 'toy'\n" + header}}, scratch.path("catalog.db"));
        EXPECT_TRUE(written.error().starts_with("bad.toml:2: error: ")) << written.error();
    }
}

TEST(Definitions, AMistakeLeavesTheOldCatalogWhole) {
    const Scratch scratch;
    const std::string catalog = scratch.write("catalog.db", "the last good one");

    EXPECT_FALSE(writeCatalog({{"bad.toml", "architecture = 3"}}, catalog));
    EXPECT_EQ(scratch.read("catalog.db"), "the last good one");
}

}  // namespace
}  // namespace isax::test
