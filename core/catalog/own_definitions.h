#pragma once

#include "core/catalog/catalog.h"

namespace isax {

/// `isa-explorer` in the user's cache folder.
std::filesystem::path userCacheFolder();

/// The shipped catalog with the TOML below `folder` laid over it. The result is cached by content, and any
/// number of programs may ask at once. An error is a whole message: `file:line: error: ...`.
std::expected<Catalog, std::string> withOwnDefinitions(
    const std::filesystem::path& shipped, const std::filesystem::path& folder,
    const std::filesystem::path& cache = userCacheFolder());

}  // namespace isax
