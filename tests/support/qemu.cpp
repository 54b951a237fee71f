#include "tests/support/qemu.h"

#include <fmt/format.h>

#include <cstdlib>
#include <stdexcept>

#include "tests/support/scratch.h"

namespace isax::test {
namespace {

// Semihosting calls: 1 opens a file, 5 writes to it, 0x18 exits.
constexpr std::string_view kStartup = R"(
    .syntax unified
    .section .vectors, "ax"
    .word 0x20080000, _start
    .rept 14
    .word fault
    .endr
    .globl _start
    .thumb_func
_start:
    ldr r0, =0xe000ed88     @ CPACR: enable coprocessors 10 and 11
    mov r1, #0xf00000
    str r1, [r0]
    isb
    bl main
    movs r0, #1
    adr r1, open_arguments
    bkpt 0xab
    ldr r1, =results
    ldr r2, =results_end
    subs r2, r2, r1
    push {{r0, r1, r2}}
    movs r0, #5
    mov r1, sp
    bkpt 0xab
    ldr r1, =0x20026
    b leave
    .thumb_func
fault:
    ldr r1, =0x20023
leave:
    movs r0, #0x18
    bkpt 0xab
    .p2align 2
open_arguments:
    .word path, 5, path_end - path
path:
    .ascii "{}"
path_end:
    .byte 0
)";

constexpr std::string_view kLayout = R"(PHDRS { code PT_LOAD; data PT_LOAD; }
SECTIONS {
    .text 0 : { *(.vectors) *(.text*) } :code
    .data 0x60000000 : { *(.rodata*) *(.data*) *(.bss*) } :data
    /DISCARD/ : { *(.ARM.exidx*) }
})";

void run(const std::vector<std::string>& command, std::string_view input = {}) {
    const Outcome outcome = runProgram(command, input);
    if (outcome.status != 0)
        throw std::runtime_error(fmt::format("{} ended with status {}: {}", fmt::join(command, " "),
                                             outcome.status, outcome.errors));
}

void assemble(std::string_view text, const std::string& object) {
    run({"llvm-mc-22", "-triple=thumbv8.1m.main-none-eabihf", "-mcpu=cortex-m55", "-filetype=obj", "-o",
         object},
        text);
}

}  // namespace

std::string missingQemuTool() {
    for (const char* tool : {"llvm-mc-22", "ld.lld-22", "qemu-system-arm"})
        if (runProgram({"sh", "-c", "command -v \"$0\"", tool}).status != 0) return tool;
    return {};
}

void QemuTest::SetUp() {
    const std::string tool = missingQemuTool();
    if (tool.empty()) return;
    const char* ci = std::getenv("CI");  // NOLINT(concurrency-mt-unsafe)
    if (ci != nullptr && std::string_view(ci) == "true") FAIL() << tool << " is not installed";
    GTEST_SKIP() << tool << " is not installed";
}

std::vector<uint8_t> runOnCortexM55(std::string_view assembly) {
    const Scratch scratch;
    assemble(fmt::format(kStartup, scratch.path("results")), scratch.path("startup.o"));
    assemble(fmt::format(".syntax unified\n.globl main, results, results_end\n.type main, %function\n{}\n",
                         assembly),
             scratch.path("main.o"));
    run({"ld.lld-22", "-T", scratch.write("layout.ld", kLayout), scratch.path("startup.o"),
         scratch.path("main.o"), "-o", scratch.path("program")});
    run({"timeout", "20", "qemu-system-arm", "-M", "mps3-an547", "-nic", "none", "-display", "none",
         "-monitor", "none", "-serial", "none", "-semihosting", "-kernel", scratch.path("program")});
    const std::string results = scratch.read("results");
    return {results.begin(), results.end()};
}

}  // namespace isax::test
