#pragma once

#include <cstdint>
#include <expected>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace isax {

/// The error names the file and the cause.
std::expected<std::string, std::string> readFile(const std::filesystem::path& path);
std::expected<std::string, std::string> readStandardInput();

inline std::span<const uint8_t> asBytes(std::string_view contents) {
    return {reinterpret_cast<const uint8_t*>(contents.data()), contents.size()};
}

/// Writes beside the file and renames, so that a failure leaves an existing file whole.
std::expected<void, std::string> writeFile(const std::filesystem::path& path, std::string_view contents);

}  // namespace isax
