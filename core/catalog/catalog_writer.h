#pragma once

#include <filesystem>
#include <string>
#include <tl/expected.hpp>
#include <vector>

#include "core/definitions/definitions.h"

namespace isax {

/// Checks the definitions and writes their catalog. On an error, given as `file:line: error: ...`, an
/// existing catalog stays as it was.
tl::expected<void, std::string> writeCatalog(const std::vector<DefinitionFile>& files,
                                             const std::filesystem::path& catalog);

}  // namespace isax
