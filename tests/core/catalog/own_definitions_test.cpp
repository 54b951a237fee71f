#include "core/catalog/own_definitions.h"

#include <gmock/gmock.h>

#include <future>

#include "core/codec/assembler.h"
#include "core/input/file.h"
#include "tests/support/scratch.h"

namespace isax::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class OwnDefinitions : public testing::Test {
protected:
    std::expected<Catalog, std::string> load() {
        return withOwnDefinitions(Catalog::besideProgram(), folder.path(), cache.path());
    }
    std::string errorWith(const std::string& text) {
        folder.write("mine.toml", "architecture = 'amdgpu'\n" + text);
        const auto catalog = load();
        return catalog ? "" : catalog.error();
    }

    Scratch folder;
    Scratch cache;
};

TEST_F(OwnDefinitions, TheManualsExampleWorksInTwoRunsAtOnce) {
    const std::string manual = readFile(ISAX_SOURCE_DIR "/docs/own-definitions.md").value();
    const auto between = [&](const std::string& opening, const std::string& closing) {
        const size_t begin = manual.find(opening) + opening.size();
        return manual.substr(begin, manual.find(closing, begin) - begin);
    };
    folder.write("average.toml", between("```toml\n", "```"));
    const std::string isax = std::filesystem::read_symlink("/proc/self/exe").replace_filename("isax");
    const auto encode = [&] {
        return runProgram({"env", "XDG_CACHE_HOME=" + cache.path(), isax, "encode", "--definitions",
                           folder.path(), "-t", "mychip", between("mychip \"", "\"")})
            .out;
    };
    auto other = std::async(std::launch::async, encode);
    EXPECT_EQ(encode(), between("s2\"\n", "```"));
    EXPECT_EQ(other.get(), between("s2\"\n", "```"));
}

TEST_F(OwnDefinitions, AnOverrideForOneTargetHidesWhatItInherits) {
    ASSERT_EQ(errorWith("target.mine.starts_from = 'vega'\n[s_mul_hi_u32]\nsignature = 'scalar_b32_b32_b32'\n"
                        "encodings = [{ on = 'gfx9', sop2 = 0x2c }, { on = 'mine', sop2 = 0x41 }]"),
              "");
    const Catalog catalog = load().value();
    const auto word = [&](const char* target, const char* text) {
        return assemble(catalog.isa(*catalog.findTarget(target)), text).value().bits.words[0];
    };
    EXPECT_EQ(word("mine", "s_mul_hi_u32 s0, s0, s0"), 0x80000000U | 0x41U << 23);
    EXPECT_EQ(word("gfx900", "s_mul_hi_u32 s0, s0, s0"), 0x96000000U);
    EXPECT_EQ(word("mine", "s_endpgm"), 0xbf810000U);
}

TEST_F(OwnDefinitions, ThoseOfTheFirstReleaseStillLoad) {
    const auto catalog = withOwnDefinitions(Catalog::besideProgram(),
                                            ISAX_SOURCE_DIR "/tests/core/catalog/version1", cache.path());
    ASSERT_TRUE(catalog) << catalog.error();
    const Isa& isa = catalog->isa(*catalog->findTarget("mine"));
    EXPECT_EQ(isa.target().lanes, 64);
    EXPECT_EQ(assemble(isa, "mode s0, s0, s0").value().bits.words[0], 0x80000000U | 0x41U << 23);
}

TEST_F(OwnDefinitions, AMistakeNamesTheUsersLine) {
    const std::vector<std::array<std::string, 3>> cases{
        {"format_version = 2", "mine.toml:2:", "format_version 2 is newer"},
        {"[s_new]\nsignature = 'scalar_b32_b32_b32'\nencodings = [{ sop2 = 0 }]",
         "mine.toml:4:", "same opcode"},
        {"target.mine.starts_from = 'z80'", "mine.toml:2:", "z80 is not an earlier target"},
        {"category.branch = 'Jumps'\n[v_subrev_f32]\nencodings = [{ vop2 = 3 }]",
         "mine.toml:3:", "must commute back"},
    };
    for (const auto& [text, where, what] : cases)
        EXPECT_THAT(errorWith(text), AllOf(HasSubstr(where), HasSubstr(what)));
}

}  // namespace
}  // namespace isax::test
