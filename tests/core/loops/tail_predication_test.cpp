#include "core/loops/tail_predication.h"

#include <gmock/gmock.h>

#include "tests/support/qemu.h"
#include "tests/support/scratch.h"
#include "tests/support/shipped.h"

namespace isax::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using Verdict = Loop::Verdict;

std::vector<Loop> loopsOf(std::string_view source) {
    return checkLoops(Program(shipped("mve"), source));
}

/// A loop over r2 words from r1, whose line 7 is the first of `body`.
std::string loopAround(const std::string& body,
                       const std::string& iterations = "adds r3, r2, #3 ; lsrs r3, r3, #2") {
    return iterations + "\ndls lr, r3\n1: vctp.32 r2\nsubs r2, #4\nvpst\nvldrwt.u32 q0, [r1], #16\n" + body +
           "\nle lr, 1b\nbx r4\n";
}

TEST(TailPredication, TheSameReductionIsHarmlessAfterALoadAndWrongAfterAnAdd) {
    EXPECT_EQ(loopsOf(loopAround("vaddva.u32 r0, q0")).at(0).verdict, Verdict::Convertible);

    const Loop loop = loopsOf(loopAround("vadd.i32 q0, q0, r5\nvaddva.u32 r0, q0")).at(0);
    EXPECT_EQ(loop.verdict, Verdict::Blocked);
    EXPECT_THAT(loop.blockers, Contains(Field(&LoopNote::line, 8)));
}

TEST(TailPredication, ACountOfIterationsThatIsWrongOrUnprovedIsNeverConvertible) {
    EXPECT_EQ(loopsOf(loopAround("vaddva.u32 r0, q0", "lsrs r3, r2, #2")).at(0).verdict, Verdict::Blocked);
    EXPECT_EQ(loopsOf(loopAround("vaddva.u32 r0, q0", "ldr r3, [r6]")).at(0).verdict, Verdict::Unknown);
}

TEST(TailPredication, APredicatedLoopPointsOutWhatTheTailChanges) {
    const Loop loop = loopsOf(
                          "dlstp.32 lr, r2\n1: vldrw.u32 q0, [r1], #16\nvrev64.32 q1, q0\nvstrw.32 q1, [r0], "
                          "#16\nletp lr, 1b")
                          .at(0);

    EXPECT_EQ(loop.verdict, Verdict::Predicated);
    EXPECT_THAT(loop.remarks, Contains(Field(&LoopNote::line, 3)));
}

TEST(TailPredication, TheCommandGivesVerdictsAndTheRewrite) {
    const std::string source = loopAround("vaddva.u32 r0, q0");

    EXPECT_THAT(runIsax({"tailpred", "--json"}, source).out,
                HasSubstr(R"("verdict":"convertible","blockers":[])"));
    EXPECT_THAT(loopsOf(runIsax({"tailpred", "--rewrite"}, source).out),
                ElementsAre(Field(&Loop::verdict, Verdict::Predicated)));
}

class CompiledLoops : public QemuTest {
protected:
    static std::string compile(const std::string& level, bool tailPredicated) {
        const Outcome outcome = runProgram(
            {"clang-22", "--target=thumbv8.1m.main-none-eabihf", "-mcpu=cortex-m55", "-ffreestanding", level,
             "-S", "-o", "-", "-mllvm", fmt::format("-arm-loloops-disable-tailpred={}", !tailPredicated),
             ISAX_SOURCE_DIR "/tests/core/loops/kernels.c"});
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        return outcome.out;
    }

    /// The kernels that have a loop with this verdict.
    static std::set<std::string> kernelsThatAre(Verdict verdict, const std::string& source) {
        const Program program(shipped("mve"), source);
        std::set<std::string> names;
        for (const Loop& loop : checkLoops(program)) {
            std::string function;
            for (const Label& label : program.labels()) {
                if (label.line <= loop.line && !label.name.starts_with('.')) function = label.name;
            }
            if (loop.verdict == verdict) names.insert(function);
        }
        return names;
    }
};

TEST_F(CompiledLoops, AreConvertibleWhereClangConvertsThemAndTheirRewritesRunAlike) {
    for (const std::string level : {"-O2", "-Os"}) {
        const std::string original = compile(level, false);
        const std::set<std::string> convertible = kernelsThatAre(Verdict::Convertible, original);
        EXPECT_EQ(convertible, kernelsThatAre(Verdict::Predicated, compile(level, true))) << level;
        EXPECT_THAT(convertible, testing::AllOf(testing::SizeIs(testing::Ge(6)),
                                                testing::Each(testing::StartsWith("safe_"))));

        const std::string rewritten = rewriteLoops(original, loopsOf(original));
        EXPECT_EQ(kernelsThatAre(Verdict::Predicated, rewritten), convertible) << level;
        EXPECT_TRUE(runOnCortexM55(rewritten) == runOnCortexM55(original)) << level;
    }
}

}  // namespace
}  // namespace isax::test
