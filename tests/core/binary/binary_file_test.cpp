#include "core/binary/binary_file.h"

#include <elf.h>
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <zlib.h>

#include "core/binary/listing.h"
#include "core/binary/ranking.h"
#include "tests/support/scratch.h"
#include "tests/support/shipped.h"

namespace isax {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

template <typename Value>
std::string raw(const Value& value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

struct SampleSymbol {
    std::string name;
    uint32_t value = 0;
    uint8_t type = STT_NOTYPE;
};

std::string elfObject(uint16_t machine, uint32_t flags, const std::string& code,
                      const std::vector<SampleSymbol>& symbols) {
    std::string names = "\0.text\0"s;
    std::string table = raw(Elf32_Sym{});
    for (const SampleSymbol& symbol : symbols) {
        table += raw(Elf32_Sym{static_cast<uint32_t>(names.size()), symbol.value, 0, symbol.type, 0, 1});
        names += symbol.name + '\0';
    }
    std::string body;
    std::string headers = raw(Elf32_Shdr{});
    const auto add = [&](uint32_t type, uint32_t sectionFlags, const std::string& contents) {
        headers +=
            raw(Elf32_Shdr{1, type, sectionFlags, 0, static_cast<uint32_t>(sizeof(Elf32_Ehdr) + body.size()),
                           static_cast<uint32_t>(contents.size()), 3});
        body += contents;
    };
    add(SHT_PROGBITS, SHF_EXECINSTR, code);
    add(SHT_SYMTAB, 0, table);
    add(SHT_STRTAB, 0, names);
    return raw(Elf32_Ehdr{.e_ident = {0x7f, 'E', 'L', 'F', ELFCLASS32, ELFDATA2LSB},
                          .e_type = ET_REL,
                          .e_machine = machine,
                          .e_shoff = static_cast<uint32_t>(sizeof(Elf32_Ehdr) + body.size()),
                          .e_flags = flags,
                          .e_shentsize = sizeof(Elf32_Shdr),
                          .e_shnum = 4,
                          .e_shstrndx = 3}) +
           body + headers;
}

/// s_nop 1, and s_branch to it.
std::string kernel(uint32_t chip) {
    return elfObject(EM_AMDGPU, chip, raw(0xbf800001U) + raw(0xbf82fffeU), {{"spin", 0, STT_FUNC}});
}

std::string bundle(const std::string& chip, const std::string& code) {
    const std::string name = "hipv4-amdgcn-amd-amdhsa--" + chip;
    return "__CLANG_OFFLOAD_BUNDLE__" + raw(uint64_t{1}) + raw(56 + name.size()) + raw(code.size()) +
           raw(name.size()) + name + code;
}

std::string compressed(const std::string& contents, uint64_t claimedSize) {
    uLongf size = compressBound(contents.size());
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(contents.data()),
             contents.size());
    return "CCOB\3\0\0\0"s + raw(32 + size) + raw(claimedSize) + raw(uint64_t{0}) + packed.substr(0, size);
}

/// The texts of the last entry's rows, or the error.
std::vector<std::string> rowsOf(const std::string& contents) {
    const auto file = BinaryFile::open(test::shippedCatalog(), SharedBytes::of(contents));
    if (!file) return {file.error()};
    const auto object = file->load(file->entries().size() - 1);
    if (!object) return {object.error()};
    std::vector<std::string> texts;
    for (const ListingRow& row :
         Listing(test::shippedCatalog().isa(*file->entries().back().target), *object).rows(0, 99))
        texts.push_back(row.text + (row.branchLabel.empty() ? "" : " -> " + row.branchLabel));
    return texts;
}

TEST(BinaryFile, EveryContainerGivesTheSameRows) {
    const std::string plain = bundle("gfx900:xnack-", kernel(0x2c));
    for (const std::string& contents :
         {kernel(0x2c), plain, compressed(plain, plain.size()),
          elfObject(EM_X86_64, 0, bundle("gfx1250", kernel(0x49)) + "\0\0\0"s + plain, {}),
          fmt::format("!<arch>\n{:48}{:<10}`\n{}", "k.o/", kernel(0x2c).size(), kernel(0x2c))}) {
        EXPECT_THAT(rowsOf(contents), ElementsAre(".text", "spin", "s_nop 1", "s_branch 65534 -> spin"));
        EXPECT_THAT(rowsOf(contents.substr(0, contents.size() - 9)), ElementsAre(HasSubstr("truncated")));
    }
}

TEST(BinaryFile, AChipWithAnotherTargetsInstructionSetDecodesAsThatTarget) {
    constexpr uint32_t kGfx90c = 0x32;
    EXPECT_THAT(rowsOf(kernel(kGfx90c)), ElementsAre(".text", "spin", "s_nop 1", "s_branch 65534 -> spin"));
}

TEST(BinaryFile, RefusesByName) {
    EXPECT_THAT(rowsOf(kernel(0x49)), ElementsAre(HasSubstr("gfx1250")));
    EXPECT_THAT(rowsOf(bundle("gfx900", kernel(0x49))), ElementsAre(HasSubstr("its code is for gfx1250")));
    EXPECT_THAT(rowsOf(compressed("x", uint64_t{1} << 40)), ElementsAre(HasSubstr("limit of 2 GiB")));
}

TEST(BinaryFile, MappingSymbolsKeepDataFromBeingDecoded) {
    const std::string add = "\x22\xef\x44\x08";
    EXPECT_THAT(
        rowsOf(elfObject(EM_ARM, 0, add + add + add, {{"$t"}, {"f", 1, STT_FUNC}, {"$d.1", 4}, {"$t.2", 8}})),
        ElementsAre(".text", "f", "vadd.i32 q0, q1, q2", ".long 0x0844ef22", "vadd.i32 q0, q1, q2"));
}

TEST(Listing, FindsRowsByAddressAndText) {
    std::string code;
    for (uint32_t index = 0; index < 1000; ++index) code += raw(0x7e0002ffU) + raw(0x10000 + index);
    Listing listing(test::shipped("gfx900"), *BinaryFile::bare(SharedBytes::of(code)).load(0));
    const std::stop_source stopped;
    std::stop_source(stopped).request_stop();
    EXPECT_FALSE(listing.buildIndex(stopped.get_token()));
    ASSERT_TRUE(listing.buildIndex());

    EXPECT_EQ(listing.rowCount(), 1000U);
    EXPECT_EQ(listing.rows(768, 1).at(0).text, "v_mov_b32_e32 v0, 0x10300");
    EXPECT_EQ(listing.rowAt({0, 8 * 700 + 5}), 700U);
    EXPECT_EQ(listing.rowAt({0, 8000}), std::nullopt);
    EXPECT_EQ(listing.find("0X10010", 900), 16U);
    EXPECT_EQ(listing.find("0x1030", 5, true), 783U);
    EXPECT_EQ(listing.find("absent", 5), std::nullopt);
}

TEST(Ranking, PutsTheTargetThatDecodesFirst) {
    std::vector<uint8_t> code;
    // v_pk_add_f16 v0, v1, v2
    for (int count = 0; count < 20; ++count)
        std::ranges::copy(test::bytesOf("00 40 8f d3 01 05 02 18"), std::back_inserter(code));
    EXPECT_EQ(rankTargets(test::shippedCatalog(), code).front().target->name, "gfx900");
}

TEST(IsaxDecode, TakesTheTargetFromTheFile) {
    const std::string both = bundle("gfx803", kernel(0x2a)) + bundle("gfx900", kernel(0x2c));
    EXPECT_EQ(test::runIsax({"decode", "--plain"}, kernel(0x2a)).out, "s_nop 1\ns_branch 65534\n");
    EXPECT_EQ(test::runIsax({"decode", "--plain", "-t", "vi", "--symbol", "spin"}, both).out,
              "s_nop 1\ns_branch 65534\n");
    EXPECT_THAT(test::runIsax({"decode"}, both).errors, HasSubstr("choose one of gfx803, gfx900"));
    EXPECT_THAT(test::runIsax({"decode", "-t", "gfx900"}, kernel(0x49)).errors,
                HasSubstr("gfx1250, and none for gfx900"));
}

}  // namespace
}  // namespace isax
