#include "core/catalog/own_definitions.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "core/catalog/catalog_writer.h"
#include "db/catalog_file.h"
#include "db/sqlite.h"

namespace isax {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kPrefix = "catalog-";
constexpr size_t kCatalogsKept = 4;

std::vector<DefinitionFile> shippedFiles(const fs::path& shipped) {
    const SQLite::Database database = db::openCatalog(shipped);
    std::vector<DefinitionFile> files;
    for (SQLite::Statement rows(database, "SELECT name, text FROM definition_file ORDER BY rowid");
         rows.executeStep();)
        files.push_back({rows.getColumn(0).getString(), rows.getColumn(1).getString()});
    return files;
}

/// Every build writes the shipped catalog anew, so its size and time stand for the program too.
std::string cacheName(const fs::path& shipped, const std::vector<DefinitionFile>& own) {
    std::string content = fmt::format("{} {} {}", shipped.string(), fs::file_size(shipped),
                                      fs::last_write_time(shipped).time_since_epoch().count());
    for (const DefinitionFile& file : own) content += fmt::format(" {} {}", file.text.size(), file.text);
    return fmt::format("{}{:016x}.db", kPrefix, std::hash<std::string>{}(content));
}

void dropLeastRecent(const fs::path& cache) {
    std::error_code ignored;  // Another program may be doing the same.
    std::vector<std::pair<fs::file_time_type, fs::path>> catalogs;
    for (const fs::directory_entry& entry : fs::directory_iterator(cache, ignored)) {
        if (entry.path().filename().string().starts_with(kPrefix))
            catalogs.emplace_back(entry.last_write_time(ignored), entry.path());
    }
    std::ranges::sort(catalogs, std::greater{});
    for (size_t index = kCatalogsKept; index < catalogs.size(); ++index)
        fs::remove(catalogs[index].second, ignored);
}

}  // namespace

fs::path userCacheFolder() {
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name);
        return fs::path(value != nullptr ? value : "");
    };
    const fs::path chosen = variable("XDG_CACHE_HOME");
    return (chosen.is_absolute() ? chosen : variable("HOME") / ".cache") / "isa-explorer";
}

std::expected<Catalog, std::string> withOwnDefinitions(const fs::path& shipped, const fs::path& folder,
                                                       const fs::path& cache) try {
    const std::vector<DefinitionFile> own = readDefinitionFiles(folder);
    if (own.empty()) return Catalog::open(shipped);
    const fs::path derived = cache / cacheName(shipped, own);
    if (auto cached = Catalog::open(derived)) {
        std::error_code ignored;
        fs::last_write_time(derived, fs::file_time_type::clock::now(), ignored);
        return cached;
    }
    std::vector<DefinitionFile> files = shippedFiles(shipped);
    for (const DefinitionFile& file : own) files.push_back({file.name, file.text, true});
    return writeCatalog(files, derived).and_then([&] {
        dropLeastRecent(cache);
        return Catalog::open(derived);
    });
} catch (const fs::filesystem_error& error) {
    return std::unexpected(fmt::format(
        "{}: error: {}", (error.path1().empty() ? folder : error.path1()).string(), error.code().message()));
} catch (const std::exception& error) {
    return std::unexpected(fmt::format("{}: error: {}", folder.string(), error.what()));
}

}  // namespace isax
