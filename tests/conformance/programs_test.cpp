#include <gmock/gmock.h>

#include "core/input/file.h"
#include "core/input/hex.h"
#include "core/input/statements.h"
#include "core/program/program.h"
#include "tests/conformance/against_llvm.h"
#include "tests/support/scratch.h"
#include "tests/support/shipped.h"

namespace isax::test {
namespace {

constexpr std::string_view kCommon = R"(
    .set count, 3
    width = count * 4   /* a comment
    over two lines */
    .set count, count + 1
start: .byte count, width, 'a', -1
    .short finish - start, later
    .ascii "a;b@c//\n\101\x42", "/*"
    .asciz "z"
    .balign 4, 0x55
    .section .rodata, "a"
table: .long 1, 2, 3
    .set table_size, . - table
    .previous
    .long table_size, outside + 8, start + 2, (finish - start) / 2
    .fill 2, 2, 0x1234
    .space 4, 7
    .quad -2
    .float 1.5, -2
    .p2align 6, , 8
    .p2align 5
finish:
    .set later, 77
)";

constexpr std::string_view kAmd = R"(
    .set base, 4
1:  s_mov_b32 s[base + 1], base << 3
    s_cbranch_scc0 1f
    s_add_u32 s0, s0, elsewhere@rel32@lo+4
.Lpc: s_addc_u32 s1, s1, (1b - .Lpc) >> 32
    s_branch 1b
1:  s_branch 1b
    .p2alignl 6, 0xbf9f0000
)";

constexpr std::string_view kThumb = R"(
    .syntax unified
    n .req r2
    .globl exported
1:  cbz n, 2f
    beq 3f
    b 2f
    ldr r0, =0x12345678
    ldr r8, =0x12345678
    ldr r1, =outside
    ldr r3, =0xff00
2:  bl outside ; bl 1b ; bl exported
    movw r0, :lower16:outside + 4
    adr r1, 4f
    vldr s0, 4f
    .ltorg
    .p2align 2
4:  .space 250
3:  bne 1b
    b 5f
    .space 2046
    it eq
    .inst.n 0x4608
5:  wls lr, n, 7f
6:  subs n, #1
    le lr, 6b
7:  exported: ldr r0, =0x87654321
    .ltorg
)";

class Programs : public AgainstLlvm {
protected:
    static bool isThumb() { return isa().dialect().unitBytes == 2; }
    static std::string triple() { return isThumb() ? "thumbv8.1m.main-none-eabihf" : "amdgcn-amd-amdhsa"; }
    static const LlvmTarget& llvm() { return target().llvm; }

    static void expectLlvmsBytes(const std::string& source) {
        const Scratch scratch;
        const Outcome assembled =
            runProgram({"llvm-mc-22", "-triple=" + triple(), "-mcpu=" + llvm().cpu,
                        "-mattr=" + llvm().features, "-filetype=obj", "-o", scratch.path("a.o")},
                       source);
        ASSERT_EQ(assembled.status, 0) << assembled.errors;
        runProgram({"llvm-objcopy-22", "-O", "binary", "--only-section=.text", scratch.path("a.o"),
                    scratch.path("a.bin")});
        const std::string expected = scratch.read("a.bin");

        const Program program(isa(), source);
        for (const Remark& remark : program.remarks()) {
            ASSERT_EQ(remark.severity, Remark::Severity::Warning)
                << program.textOf(remark.where) << ": " << remark.refusal.diagnostic.message;
        }
        for (const Placed& statement : program.statements()) {
            ASSERT_EQ(hexBytes(program.bytesOf(statement)),
                      hexBytes(asBytes(std::string_view(expected).substr(statement.address, statement.size))))
                << "line " << statement.line << ": " << program.textOf(statement);
        }
        ASSERT_EQ(program.code().size(), expected.size());

        const std::string& name = target().name;
        const Outcome text = runIsax({"decode", "-t", name, "--raw", "--plain", "-f", scratch.path("a.bin")});
        EXPECT_TRUE(runIsax({"encode", "-t", name, "-o", "-"}, text.out).out == expected)
            << "it does not decode back";
    }
};

TEST_P(Programs, DirectivesLabelsAndPoolsGiveLlvmsBytes) {
    expectLlvmsBytes(std::string(isThumb() ? kThumb : kAmd) + std::string(kCommon));
}

TEST_P(Programs, CompilerOutputGivesLlvmsBytesAndDecodesBack) {
    const std::string library = isThumb() ? "/nvptx64--.bc" : "/amdgcn-amd-amdhsa.bc";
    std::string bitcode;
    const Outcome files = runProgram({"dpkg", "-L", "libclc-22"});
    for (LineReader lines(files.out); lines.next();) {
        if (lines.line().ends_with(library)) bitcode = lines.line();
    }
    ASSERT_FALSE(bitcode.empty()) << "install libclc-22";

    const Scratch scratch;
    const std::string functions = isThumb() ? "^_Z[0-9]+[a-m][a-z_0-9]+Dv(4_[fi]|8_s|16_h)(S_)*$"
                                            : "^_Z[0-9]+[a-z_0-9]+(f|d|i|m){1,2}$";
    runProgram({"llvm-extract-22", "--recursive", "--rglob=.", "--rfunc=" + functions, bitcode, "-o",
                scratch.path("a.bc")});
    const Outcome compiled =
        runProgram({"llc-22", "-mtriple=" + triple(), "-mcpu=" + (isThumb() ? "cortex-m55" : llvm().cpu),
                    "-mattr=" + (isThumb() ? "" : llvm().features), scratch.path("a.bc"), "-o", "-"});
    ASSERT_GT(compiled.out.size(), 100'000U) << compiled.errors;
    expectLlvmsBytes(compiled.out);
}

INSTANTIATE_TEST_SUITE_P(Llvm, Programs, mainTargets(), targetName);

}  // namespace
}  // namespace isax::test
