#pragma once

#include <expected>
#include <filesystem>
#include <string>
#include <vector>

#include "core/definitions/definitions.h"

namespace isax {

/// Checks the definitions and writes their catalog. On an error, given as `file:line: error: ...`, an
/// existing catalog stays as it was.
std::expected<void, std::string> writeCatalog(const std::vector<DefinitionFile>& files,
                                              const std::filesystem::path& catalog);

}  // namespace isax
