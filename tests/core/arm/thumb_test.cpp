#include <gmock/gmock.h>

#include "tests/support/shipped.h"

namespace isax::test {
namespace {

struct Case {
    std::string_view written;
    std::string_view hex;
    std::string_view printed = written;
};

/// The bytes and the printed text are llvm-mc-22's.
void expectCases(std::initializer_list<Case> cases) {
    for (const Case& each : cases) {
        EXPECT_EQ(encodeLine("mve", each.written), each.hex) << each.written;
        EXPECT_EQ(decodeHex("mve", each.hex), each.printed);
    }
}

TEST(Thumb, ChoosesTheNarrowestEncoding) {
    expectCases({
        {"adds r3, r4, r5", "63 19"},
        {"add r3, r4, r5", "04 eb 05 03", "add.w r3, r4, r5"},
        {"add r3, r9, r3", "4b 44", "add r3, r9"},
        {"ands r2, r6, r2", "32 40", "ands r2, r6"},
        {"adds.w r3, r4, r5", "14 eb 05 03"},
        {"subs r5, r5, #9", "09 3d", "subs r5, #9"},
        {"add r6, sp, #40", "0a ae"},
        {"sub sp, #48", "8c b0"},
        {"muls r3, r5, r3", "6b 43"},
        {"cmp r9, r2", "91 45"},
    });
}

TEST(Thumb, FlagsFollowTheBlock) {
    expectCases({
        {"it ne ; addne r3, r4, r5", "18 bf 63 19"},
        {"it ne ; addsne r3, r4, r5", "18 bf 14 eb 05 03", "it ne ; addsne.w r3, r4, r5"},
        {"ite lt ; movlt r2, #9 ; lslge r2, r3, #4", "b4 bf 09 22 1a 01"},
        {"it hi ; bhi #20", "88 bf 0a e0"},
    });
}

TEST(Thumb, Constants) {
    expectCases({
        {"orr r3, r4, #0x5a005a00", "44 f0 5a 23", "orr r3, r4, #1509972480"},
        {"eor r3, r4, #0x1fe00", "84 f4 ff 33", "eor r3, r4, #130560"},
        {"and r3, r4, #0xffffff0f", "24 f0 f0 03", "bic r3, r4, #240"},
        {"add r3, r4, #-20", "a4 f1 14 03", "sub.w r3, r4, #20"},
        {"add r3, r4, #1001", "04 f2 e9 33", "addw r3, r4, #1001"},
        {"adds r3, #-4", "04 3b", "subs r3, #4"},
        {"add r3, r4, #-1", "a4 f1 01 03", "sub.w r3, r4, #1"},
        {"mov r3, #2048", "40 f6 00 03", "movw r3, #2048"},
        {"mov r9, #17", "4f f0 11 09", "mov.w r9, #17"},
        {"mov r3, #-3", "6f f0 02 03", "mvn r3, #2"},
        {"mvns r3, #-6", "05 23", "movs r3, #5"},
        {"movt r3, #:upper16:0x12345678", "c1 f2 34 23", "movt r3, #4660"},
        {"ldr r3, =0x4321", "44 f2 21 33", "movw r3, #17185"},
    });
}

TEST(Thumb, ShiftsAndFields) {
    expectCases({
        {"sbc r3, r4, r5, asr #32", "64 eb 25 03", "sbc.w r3, r4, r5, asr #32"},
        {"mov r3, r4, rrx", "4f ea 34 03", "rrx r3, r4"},
        {"movs r3, r3, ror r4", "e3 41", "rors r3, r4"},
        {"bfi r3, r4, #5, #9", "64 f3 4d 13"},
        {"ubfx r3, r4, #5, #27", "c4 f3 5a 13"},
        {"uxth r3, r4, ror #16", "1f fa a4 f3", "uxth.w r3, r4, ror #16"},
        {"rbit r3, r4", "94 fa a4 f3"},
    });
}

TEST(Thumb, Addressing) {
    expectCases({
        {"ldr r3, [r4, #124]", "e3 6f"},
        {"ldr r3, [r4, #128]", "d4 f8 80 30", "ldr.w r3, [r4, #128]"},
        {"ldr r3, [r4, #-0]", "54 f8 00 3c"},
        {"strh r3, [r4], #-6", "24 f8 06 39"},
        {"ldrsb r3, [r4, r5, lsl #2]", "14 f9 25 30", "ldrsb.w r3, [r4, r5, lsl #2]"},
        {"ldr r3, [pc, #-8]", "5f f8 08 30", "ldr.w r3, [pc, #-8]"},
        {"ldrd r4, [r3, #-16]!", "73 e9 04 45", "ldrd r4, r5, [r3, #-16]!"},
        {"strex r2, r3, [r4, #8]", "44 e8 02 32"},
        {"pld [r3, #-9]", "13 f8 09 fc"},
    });
}

TEST(Thumb, RegisterLists) {
    expectCases({
        {"push {r4-r6, lr}", "70 b5", "push {r4, r5, r6, lr}"},
        {"pop {r4, r9, pc}", "bd e8 10 82", "pop.w {r4, r9, pc}"},
        {"push {r9}", "4d f8 04 9d", "str r9, [sp, #-4]!"},
        {"ldm r3, {r2, r3}", "0c cb"},
        {"ldm r3!, {r2, r4}", "14 cb"},
        {"stmdb r3!, {r2, r10}", "23 e9 04 04"},
    });
}

TEST(Thumb, Branches) {
    expectCases({
        {"bne #-256", "80 d1"},
        {"bne #256", "40 f0 80 80", "bne.w #256"},
        {"b #-2050", "ff f7 ff bb", "b.w #-2050"},
        {"bl #4194304", "00 f0 00 f0"},
        {"bl #-16777216", "00 f4 00 d0"},
        {"cbnz r3, #126", "fb bb"},
        {"adr r3, #-9", "af f2 09 03", "adr.w r3, #-9"},
        {"tbh [pc, r3, lsl #1]", "df e8 13 f0"},
    });
}

TEST(Thumb, RefusalsNameTheCause) {
    for (const auto& [line, cause] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
             {"orr r0, r1, #0x12345", "cannot be encoded"},
             {"ldr r0, [r1], #256", "out of range"},
             {"ldr r0, [r0], #4", "must differ"},
             {"pop {lr, pc}", "lr or pc"},
             {"ubfx r0, r1, #30, #3", "1 to 2 bits"},
             {"bl #16777216", "out of range"},
             {"itt eq ; bxeq lr ; nopeq", "last in its IT block"},
         }) {
        EXPECT_THAT(encodeLine("mve", line), testing::HasSubstr(cause));
    }
}

TEST(Thumb, ListsImplicitRegisters) {
    EXPECT_THAT(traceOf("mve", "adds r0, r1, r2").writes, testing::ElementsAre("apsr"));
    EXPECT_THAT(traceOf("mve", "add r0, r1, r2").writes, testing::IsEmpty());
    EXPECT_THAT(traceOf("mve", "bl #8").writes, testing::ElementsAre("lr", "pc"));
    EXPECT_THAT(traceOf("mve", "push {r4}").writes, testing::ElementsAre("sp"));
}

}  // namespace
}  // namespace isax::test
