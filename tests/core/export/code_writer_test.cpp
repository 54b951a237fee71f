#include "core/export/code_writer.h"

#include <gmock/gmock.h>

#include <random>

#include "core/program/program.h"
#include "tests/support/shipped.h"

namespace isax {
namespace {

std::string plainText(const Isa& isa, std::span<const uint8_t> bytes, size_t chunkBytes = 1 << 20) {
    std::string text;
    CodeWriter(isa, {.plain = true, .chunkBytes = chunkBytes}, [&](std::string_view more) {
        text += more;
    }).write(bytes, bytes.size());
    return text;
}

TEST(CodeWriter, AnyBytesComeBackHoweverTheWorkIsShared) {
    std::vector<uint8_t> bytes(20003);
    std::ranges::generate(bytes, std::mt19937(7));
    for (const Target& target : test::shippedCatalog().targets()) {
        const Isa& isa = test::shippedCatalog().isa(target);
        const std::string text = plainText(isa, bytes);
        EXPECT_TRUE(plainText(isa, bytes, 256) == text) << target.name;
        EXPECT_TRUE(Program(isa, text).code() == bytes) << target.name;
    }
}

TEST(CodeWriter, ABlockThatIsCutShortIsWrittenAsData) {
    // vpstt, and one vaddt.i32 q0, q1, q2.
    EXPECT_THAT(plainText(test::shipped("mve"), test::bytesOf("31 fe 4d 8f 22 ef 44 08")),
                testing::MatchesRegex(".inst.w 0xfe318f4d @ vpstt.*\n.inst.w 0xef220844 @ vaddt.*\n"));
}

}  // namespace
}  // namespace isax
