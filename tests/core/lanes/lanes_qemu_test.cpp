// Runs every vector instruction in a tail-predicated loop, changes one source element at a time, and
// compares the results that change with the picture's edges.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <random>
#include <regex>
#include <set>

#include "core/lanes/pictures.h"
#include "core/reference/reference.h"
#include "tests/support/qemu.h"
#include "tests/support/shipped.h"

namespace isax::test {
namespace {

using State = LanePicture::State;

// A state holds q0 to q3, r0 to r7, P0 with a byte for each bit, and memory.
constexpr size_t kGeneral = 64;
constexpr size_t kPredicate = 96;
constexpr size_t kMemory = 112;
constexpr size_t kState = 176;
constexpr size_t kTrials = 192;

/// A job is a function, a tail's length, and bytes to take from the next state. Its result is the OR, over
/// all trials, of how that changes the outcome. With no bytes it is how the outcome differs from the state;
/// and with no bytes at an offset of 1, the outcome itself.
constexpr std::string_view kDriver = R"(
    .text
    .thumb_func
copy:
    movs r2, #11
1:  vldrw.u32 q0, [r1], #16
    vstrw.32 q0, [r0], #16
    subs r2, #1
    bne 1b
    bx lr
    .thumb_func
run:
    push {r4-r11, lr}
    mov r8, r0
    mov r9, r2
    add r10, r0, #112
    mov r11, r1
    vldrw.u32 q0, [r8, #96]
    vcmp.s8 lt, q0, zr
    vldmia r8, {d0-d7}
    add r0, r8, #64
    movs r1, #0
    vmsr fpscr_nzcvqc, r1
    ldm r0, {r0-r7}
    blx r11
    lctp
    vstmia r8!, {d0-d7}
    stm r8!, {r0-r7}
    vmov.i8 q0, #0xff
    vmov.i8 q1, #0
    vpsel q0, q0, q1
    vstrw.32 q0, [r8]
    pop {r4-r11, pc}
    .global main
    .thumb_func
main:
    push {r4-r11, lr}
    ldr r4, =jobs
    ldr r5, =results
2:  ldm r4!, {r8-r11}
    cmp r8, #0
    it eq
    popeq {r4-r11, pc}
    ldr r6, =states
3:  ldr r0, =first
    mov r1, r6
    bl copy
    ldr r0, =second
    mov r1, r6
    bl copy
    ldr r0, =first
    mov r1, r8
    mov r2, r9
    bl run
    adds r6, #176
    ldr r0, =second
    cmp r11, #0
    beq 5f
    mov r2, r10
    add r3, r10, r11
4:  ldrb r1, [r6, r2]
    strb r1, [r0, r2]
    adds r2, #1
    cmp r2, r3
    bne 4b
    mov r1, r8
    mov r2, r9
    bl run
    b 6f
5:  cmp r10, #0
    beq 6f
    ldr r1, =zeros
    bl copy
6:  ldr r0, =first
    ldr r1, =second
    movs r2, #44
    mov r3, r5
7:  ldr r7, [r0], #4
    ldr r12, [r1], #4
    eor r7, r12
    ldr r12, [r3]
    orr r7, r12
    str r7, [r3], #4
    subs r2, #1
    bne 7b
    ldr r0, =last_state
    cmp r6, r0
    bne 3b
    mov r5, r3
    b 2b
    .ltorg
)";

/// Runs of states of one sort, so that sums carry, comparisons tie, and floats and shifts stay in range.
std::string states() {
    const std::vector<std::pair<unsigned, std::vector<uint32_t>>> sorts{
        {1, {}},
        {4, {0, ~0U}},
        {4, {~0U, 0}},
        {4, {0, 0, ~0U, ~0U}},
        {4, {0, ~0U, ~0U, 1}},
        {1, {0, 1, 2, 3, 255}},
        {2, {0, 1, 5, 9}},
        {4, {0, 1, 2, 3, 9, 17}},
        {2, {0x3c00, 0x4100, 0xc200, 0x4500}},
        {4, {0x3f800000, 0x40200000, 0xc0400000, 0x40b00000}},
        {1, {}},
        {1, {}}};
    std::mt19937 random(1);  // NOLINT(cert-*, bugprone-random-generator-seed): a failure must repeat.
    std::string out = "states:\n";
    for (size_t trial = 0; trial <= kTrials; ++trial) {
        const auto& [size, values] = sorts[trial * sorts.size() / (kTrials + 1)];
        if (trial == kTrials) out += "last_state:\n";
        for (size_t byte = 0; byte < kState; byte += size) {
            out += fmt::format("{} {}\n",
                               size == 1   ? ".byte"
                               : size == 2 ? ".short"
                                           : ".word",
                               values.empty() ? random() % 256 : values[random() % values.size()]);
        }
    }
    return out;
}

/// The reference's examples in each size and rotation, without their offsets.
std::set<std::string> everyLine() {
    const Reference reference(shippedCatalog());
    const std::regex offset(", #\\d+\\]");
    const std::regex size("^(\\w+\\.[a-z]?)\\d+ ");
    const std::regex rotation("#(0|90)$");
    std::set<std::string> lines;
    for (const std::string& example : reference.column(
             "SELECT example FROM tail_predication WHERE target = 'mve' AND id LIKE 'v%' AND id <> 'vpst'")) {
        const std::string plain = std::regex_replace(example, offset, "]");
        lines.insert(plain);
        for (const std::string bits : {"8", "16", "32", "64"}) {
            for (const char* angle : {"#0", "#90", "#180", "#270"}) {
                const std::string line =
                    std::regex_replace(std::regex_replace(plain, size, "$01" + bits + " "), rotation, angle);
                if (!encodeLine("mve", line).starts_with("error")) lines.insert(line);
            }
        }
    }
    return lines;
}

struct Case {
    std::string line;
    LanePicture picture;
    unsigned remaining = 0;
    size_t firstJob = 0;
    std::vector<LanePicture::Spot> perturbed;

    /// An element's size in memory, which the fifth letter of a load or store gives.
    [[nodiscard]] size_t stored(const LanePicture::Cell& cell) const {
        const size_t letter = std::string_view("bhwd").find(line[4]);
        return letter == std::string_view::npos ? cell.span : size_t{1} << letter;
    }

    /// The vector in brackets, which the test fills with consecutive addresses or offsets.
    [[nodiscard]] std::string addressing() const {
        const size_t bracket = line.find(", [");
        const size_t vector = line.find('q', bracket);
        return vector == std::string::npos ? "" : line.substr(vector, 2);
    }

    /// A cell's offset in a state, and its size.
    [[nodiscard]] std::pair<size_t, size_t> placeOf(LanePicture::Spot spot) const {
        const LanePicture::Row& row = picture.rows[spot.row];
        const LanePicture::Cell& cell = row.cells[spot.cell];
        if (row.name == "memory") {
            const size_t scale = cell.name.contains('@') ? stored(cell) : 1;
            return {kMemory + lanes::numberIn(cell.name) * scale, stored(cell)};
        }
        const size_t number = lanes::numberIn(row.name.substr(row.name.find(':') + 1));
        if (row.name[0] == 'r') return {kGeneral + 4 * number, row.name.size() > 2 ? 8 : 4};
        return {(row.name == "p0" ? kPredicate : 16 * number) + cell.column, cell.span};
    }

    [[nodiscard]] std::string code() const {
        std::string out = line.contains(", [") ? "mov r1, r10\n" : "";
        if (!addressing().empty()) {
            // The low word of a doubleword holds its address.
            const LanePicture::Cell& cell = picture.rows.front().cells.front();
            const bool absolute = line.contains("[q");
            out += fmt::format("mov r12, {}\nvidup.u{} {}, r12, #{}\n", absolute ? "r10" : "#0",
                               std::min(cell.span, 4U) * 8, addressing(), std::min<size_t>(stored(cell), 4));
        }
        const unsigned bits = picture.elements == 0 ? 8 : 128 / picture.elements;
        return fmt::format("{}mov r11, lr\ndlstp.{} lr, r9\n{}\nbx r11\n", out, bits, line);
    }

    void check(std::span<const uint8_t> results, LanePicture::Spot result) const {
        const auto shows = [&](size_t job) {
            const auto [offset, size] = placeOf(result);
            return std::ranges::any_of(results.subspan((firstJob + job) * kState + offset, size),
                                       std::identity());
        };
        const LanePicture::Cell& cell = picture.rows[result.row].cells[result.cell];
        const std::string what = fmt::format("{} with {} left: {}", line, remaining, cell.name);
        EXPECT_EQ(shows(0), cell.state != State::Old) << what << " changes";
        EXPECT_EQ(shows(1), cell.state != State::Zero) << what << " is not zero";
        for (size_t index = 0; index < perturbed.size() && cell.state == State::Live; ++index) {
            const LanePicture::Spot source = perturbed[index];
            EXPECT_EQ(shows(2 + index),
                      std::ranges::contains(picture.edges, LanePicture::Edge{source, result}))
                << what << " depends on " << picture.rows[source.row].cells[source.cell].name;
        }
    }
};

struct Experiment {
    std::vector<Case> cases;
    std::string code;
    std::string jobs;
    size_t jobCount = 0;

    void add(const std::string& line) {
        const Trace trace = traceOf("mve", line.substr(0, line.find(" ;")));
        const std::optional<LanePicture> whole = lanesOf(trace);
        if (!whole) FAIL() << line << " has no picture";
        const std::string function = fmt::format("case{}", cases.size());
        const unsigned count = std::max(whole->elements, 1U);
        for (unsigned remaining = 1; remaining <= count; ++remaining) {
            cases.push_back(
                {line, lanesOf(trace, {.remaining = remaining}).value_or(*whole), remaining, jobCount});
            // Three elements end inside a pair.
            addJobs(cases.back(), function, remaining == count || remaining == 3);
        }
        code += fmt::format(".thumb_func\n{}:\n{}", function, cases.back().code());
    }

    void addJobs(Case& each, const std::string& function, bool perturbs) {
        const auto addJob = [&](std::pair<size_t, size_t> place) {
            jobs +=
                fmt::format(".word {}, {}, {}, {}\n", function, each.remaining, place.first, place.second);
            ++jobCount;
        };
        addJob({0, 0});
        addJob({1, 0});
        for (size_t index = 0; perturbs && !each.picture.rows[index].result; ++index) {
            const LanePicture::Row& row = each.picture.rows[index];
            for (size_t cell = 0; cell < row.cells.size() && row.name != each.addressing(); ++cell) {
                each.perturbed.push_back({index, cell});
                addJob(each.placeOf({index, cell}));
            }
        }
    }
};

void run(const Experiment& experiment) {
    const std::vector<uint8_t> results = runOnCortexM55(fmt::format(
        "{0}{1}.data\n.balign 16\n{2}jobs:\n{3}.word 0, 0, 0, 0\nfirst: .space {4}\nsecond: .space "
        "{4}\nzeros: .space {4}\n"
        "results: .space {5}\nresults_end:\n",
        kDriver, experiment.code, states(), experiment.jobs, kState, kState * experiment.jobCount));

    ASSERT_EQ(results.size(), kState * experiment.jobCount);
    for (const Case& each : experiment.cases) {
        for (size_t index = 0; index < each.picture.rows.size(); ++index) {
            const LanePicture::Row& row = each.picture.rows[index];
            for (size_t cell = 0; cell < row.cells.size() && row.result; ++cell)
                each.check(results, {index, cell});
        }
    }
}

using LanesOnQemu = QemuTest;

TEST_F(LanesOnQemu, EveryVectorInstructionDoesWhatItsPictureShows) {
    // Several short runs stay well within QEMU's time limit on a busy machine.
    std::vector<Experiment> experiments(8);
    size_t count = 0;
    for (const std::string& line : everyLine()) experiments[count++ % experiments.size()].add(line);
    ASSERT_GT(count, 500U);
    for (const Experiment& experiment : experiments) run(experiment);
}

}  // namespace
}  // namespace isax::test
