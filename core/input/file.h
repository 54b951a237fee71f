#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <tl/expected.hpp>

namespace isax {

/// The error names the file and the cause.
tl::expected<std::string, std::string> readFile(const std::filesystem::path& path);

/// Writes beside the file and renames, so that a failure leaves an existing file whole.
tl::expected<void, std::string> writeFile(const std::filesystem::path& path, std::string_view contents);

}  // namespace isax
