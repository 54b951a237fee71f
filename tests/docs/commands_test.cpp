// Runs what the manual shows.

#include <gmock/gmock.h>

#include <regex>

#include "core/input/file.h"
#include "core/input/statements.h"
#include "tests/support/scratch.h"

namespace isax::test {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> pages() {
    std::vector<fs::path> found{ISAX_SOURCE_DIR "/README.md"};
    for (const fs::directory_entry& entry : fs::directory_iterator(ISAX_SOURCE_DIR "/docs")) {
        if (entry.path().extension() == ".md") found.push_back(entry.path());
    }
    return found;
}

struct Shown {
    std::string command;
    std::string output;
};

/// The commands of a page's `console` blocks. A block after "as `PATH`:" is saved there for them.
std::vector<Shown> commandsOf(const std::string& page, const Scratch& folder) {
    const std::regex saved("as `([^`]+)`:$");
    std::vector<Shown> shown;
    std::string fence;
    std::string file;
    std::string contents;
    for (LineReader lines(page); lines.next();) {
        const std::string line(lines.line());
        if (std::smatch match; line.starts_with("```")) {
            if (!fence.empty() && !file.empty())
                folder.write(std::exchange(file, {}), std::exchange(contents, {}));
            fence = fence.empty() ? line : "";
        } else if (fence.empty()) {
            if (std::regex_search(line, match, saved)) file = match[1];
        } else if (!file.empty()) {
            contents += line + '\n';
        } else if (fence == "```console" && line.starts_with("$ ")) {
            shown.push_back({line.substr(2)});
        } else if (fence == "```console") {
            shown.back().output += line + '\n';
        }
    }
    return shown;
}

TEST(Manual, EveryCommandPrintsWhatIsShown) {
    size_t count = 0;
    for (const fs::path& page : pages()) {
        const Scratch folder;
        for (const auto& [command, output] : commandsOf(readFile(page).value(), folder)) {
            const Outcome outcome = runProgram(
                {"bash", "-c", R"(cd "$0" && export PATH="$1:$PATH" XDG_CACHE_HOME="$0" && eval "$2" 2>&1)",
                 folder.path(), ISAX_BINARY_DIR "/bin", command});
            EXPECT_EQ(outcome.out, output) << page << ": " << command;
            EXPECT_EQ(outcome.status, output.contains("error:") ? 1 : 0) << command;
            ++count;
        }
    }
    EXPECT_GE(count, 10U);
}

TEST(Manual, EveryLinkLeadsToAFile) {
    const std::regex link(R"(\]\(([^)#]+))");
    for (const fs::path& page : pages()) {
        const std::string text = readFile(page).value();
        for (std::sregex_iterator match(text.begin(), text.end(), link); match != std::sregex_iterator();
             ++match)
            EXPECT_TRUE(fs::exists(page.parent_path() / match->str(1))) << page << ": " << match->str(1);
    }
}

TEST(Manual, AnInstalledTreeRunsAnywhereAndBuildsTheExample) {
    const Scratch folder;
    const auto run = [](const std::vector<std::string>& command) {
        const Outcome outcome = runProgram(command);
        EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.errors;
        return outcome.out;
    };
    run({"cmake", "--install", ISAX_BINARY_DIR, "--prefix", folder.path("first")});
    fs::rename(folder.path("first"), folder.path("moved"));
    EXPECT_THAT(run({folder.path("moved/bin/isax"), "decode", "-t", "gfx900", "f0 04 02 02"}),
                testing::HasSubstr("v_add_f32"));

    run({"cmake", "-G", "Ninja", "-S", std::string(ISAX_SOURCE_DIR "/docs/example"), "-B",
         folder.path("build"), "-DCMAKE_PREFIX_PATH=" + folder.path("moved"),
         std::string("-DCMAKE_CXX_COMPILER=" ISAX_COMPILER), std::string("-DCMAKE_CXX_FLAGS=" ISAX_FLAGS)});
    run({"cmake", "--build", folder.path("build")});
    EXPECT_EQ(run({folder.path("build/encode")}), "f0 04 02 02\n");
}

TEST(Manual, BashCompletesCommandsOptionsAndTargets) {
    const auto completed = [](const std::string& line) {
        return runProgram(
                   {"bash", "-c",
                    R"(. "$0"; COMP_WORDS=($2); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _isax "$1"; echo "${COMPREPLY[0]}")",
                    std::string(ISAX_SOURCE_DIR "/packaging/linux/isax.bash"),
                    std::string(ISAX_BINARY_DIR "/bin/isax"), line})
            .out;
    };
    EXPECT_EQ(completed("isax dec"), "decode\n");
    EXPECT_EQ(completed("isax decode --pl"), "--plain\n");
    EXPECT_EQ(completed("isax encode -t gfx900,mv"), "gfx900,mve\n");
    EXPECT_EQ(completed("isax encode --mode tr"), "true16\n");
}

}  // namespace
}  // namespace isax::test
