#include "core/input/file.h"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <memory>
#include <random>
#include <system_error>

namespace isax {
namespace {

namespace fs = std::filesystem;

std::unexpected<std::string> failure(std::string_view verb, const fs::path& path, std::error_code cause) {
    return std::unexpected(fmt::format("cannot {} {}: {}", verb, path.string(), cause.message()));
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

std::expected<std::string, std::string> readAll(FILE* file, const fs::path& name, size_t expectedSize) {
    constexpr size_t kChunk = 1 << 16;
    std::string contents;
    contents.reserve(expectedSize + kChunk);
    while (std::feof(file) == 0) {
        const size_t size = contents.size();
        contents.resize(size + kChunk);
        contents.resize(size + std::fread(&contents[size], 1, kChunk, file));
        if (std::ferror(file) != 0) return failure("read", name, lastError());
    }
    return contents;
}

}  // namespace

std::expected<std::string, std::string> readFile(const fs::path& path) {
    const std::unique_ptr<FILE, int (*)(FILE*)> file(std::fopen(path.string().c_str(), "rb"), std::fclose);
    if (!file) return failure("read", path, lastError());
    std::error_code unknown;
    const uintmax_t size = fs::file_size(path, unknown);
    return readAll(file.get(), path, unknown ? 0 : size);
}

std::expected<std::string, std::string> readStandardInput() {
    return readAll(stdin, "standard input", 0);
}

std::expected<void, std::string> writeFile(const fs::path& path, std::string_view contents) {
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
