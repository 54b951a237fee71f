#include "tests/support/scratch.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <stdexcept>

#include "core/input/file.h"

namespace isax::test {

Scratch::Scratch() {
    std::string pattern = (std::filesystem::temp_directory_path() / "isax-XXXXXX").string();
    if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
    folder_ = pattern;
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(std::string_view name, std::string_view contents) const {
    std::filesystem::create_directories((folder_ / name).parent_path());
    if (const auto written = writeFile(path(name), contents); !written)
        throw std::runtime_error(written.error());
    return path(name);
}

std::string Scratch::read(std::string_view name) const {
    return readFile(path(name)).value();
}

Outcome runProgram(const std::vector<std::string>& command, std::string_view input) {
    const Scratch streams;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, streams.write("in", input).c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 1, streams.write("out", "").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 2, streams.write("errors", "").c_str(), O_WRONLY, 0);

    std::vector<std::string> words = command;
    std::vector<char*> argv;
    argv.reserve(words.size() + 1);
    for (std::string& word : words) argv.push_back(word.data());
    argv.push_back(nullptr);

    pid_t child = 0;
    const int failed = posix_spawnp(&child, argv[0], &actions, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    constexpr int kNotFound = 127;
    if (failed != 0) return {kNotFound, "", "cannot run " + command[0]};
    int status = 0;
    waitpid(child, &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, streams.read("out"), streams.read("errors")};
}

Outcome runIsax(std::vector<std::string> arguments, std::string_view input) {
    arguments.insert(arguments.begin(),
                     std::filesystem::read_symlink("/proc/self/exe").replace_filename("isax"));
    return runProgram(arguments, input);
}

}  // namespace isax::test
