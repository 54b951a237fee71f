#include "core/input/file.h"

#include <fmt/core.h>

#include <cerrno>
#include <fstream>
#include <random>
#include <sstream>
#include <system_error>

namespace isax {
namespace {

namespace fs = std::filesystem;

tl::unexpected<std::string> failure(std::string_view verb, const fs::path& path, std::error_code cause) {
    return tl::unexpected(fmt::format("cannot {} {}: {}", verb, path.string(), cause.message()));
}

std::error_code lastError() {
    return {errno, std::generic_category()};
}

std::error_code writeInPlace(const fs::path& path, std::string_view contents) {
    std::ofstream out(path, std::ios::binary);
    out.write(contents.data(), static_cast<std::streamsize>(contents.size()));
    out.close();
    return out ? std::error_code{} : lastError();
}

}  // namespace

tl::expected<std::string, std::string> readFile(const fs::path& path) {
    std::error_code error;
    if (fs::is_directory(path, error)) return failure("read", path, std::make_error_code(std::errc::is_a_directory));
    std::ifstream in(path, std::ios::binary);
    if (!in) return failure("read", path, lastError());
    std::ostringstream contents;
    contents << in.rdbuf();
    if (in.bad()) return failure("read", path, lastError());
    return std::move(contents).str();
}

tl::expected<void, std::string> writeFile(const fs::path& path, std::string_view contents) {
    std::error_code error;
    const fs::file_status existing = fs::status(path, error);
    if (fs::exists(existing) && !fs::is_regular_file(existing)) {
        error = writeInPlace(path, contents);  // A device or a pipe cannot be replaced.
    } else {
        const fs::path real = fs::exists(existing) ? fs::canonical(path, error) : path;
        const fs::path draft = real.string() + fmt::format(".{:08x}.tmp", std::random_device{}());
        error = writeInPlace(draft, contents);
        if (!error && fs::exists(existing)) fs::permissions(draft, existing.permissions(), error);
        if (!error) fs::rename(draft, real, error);
        std::error_code ignored;
        fs::remove(draft, ignored);
    }
    if (error) return failure("write", path, error);
    return {};
}

}  // namespace isax
