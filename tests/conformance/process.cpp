#include "tests/conformance/process.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <memory>
#include <system_error>

namespace isax::test {
namespace {

/// A nameless file. Unlike a pipe, it cannot fill up and stall the program.
class ScratchFile {
public:
    explicit ScratchFile(std::string_view content = "") : file_(std::tmpfile(), &std::fclose) {
        if (!file_ || std::fwrite(content.data(), 1, content.size(), file_.get()) != content.size() ||
            std::fseek(file_.get(), 0, SEEK_SET) != 0) {
            throw std::system_error(errno, std::generic_category(), "cannot write a temporary file");
        }
    }

    [[nodiscard]] int descriptor() const { return fileno(file_.get()); }

    [[nodiscard]] std::string content() const {
        std::string text(lseek(descriptor(), 0, SEEK_END), '\0');
        if (pread(descriptor(), text.data(), text.size(), 0) != std::ssize(text)) {
            throw std::system_error(errno, std::generic_category(), "cannot read a temporary file");
        }
        return text;
    }

private:
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

}  // namespace

ProcessResult runProcess(std::vector<std::string> command, std::string_view input) {
    const ScratchFile in(input);
    const ScratchFile out;
    const ScratchFile errors;
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (std::string& word : command) arguments.push_back(word.data());
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, in.descriptor(), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, out.descriptor(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, errors.descriptor(), STDERR_FILENO);
    pid_t child = 0;
    const int failure = posix_spawn(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) throw std::system_error(failure, std::generic_category(), "cannot start " + command[0]);

    int status = 0;
    waitpid(child, &status, 0);
    return {WIFSIGNALED(status), out.content(), errors.content()};
}

}  // namespace isax::test
