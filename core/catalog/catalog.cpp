#include "core/catalog/catalog.h"

#include <fmt/core.h>

#include <algorithm>
#include <mutex>

#include "core/catalog/image.h"
#include "core/platform/platform.h"
#include "db/catalog_file.h"
#include "db/sqlite.h"

namespace isax {

struct Catalog::State {
    struct Slot {
        std::once_flag loaded;
        std::unique_ptr<Isa> isa;
    };

    explicit State(std::filesystem::path path)
        : file(std::move(path)),
          database(db::openCatalog(file)),
          imageQuery(database, "SELECT bytes FROM image WHERE name = ? AND part = ?"),
          targets(read("", 0, targetsFromImage)),
          slots(targets.size()) {}

    /// A target's layouts are parts 1 and up of its image.
    template <typename Value>
    Value read(const std::string& name, size_t part, Value (*fromImage)(std::string_view)) {
        const std::scoped_lock lock(mutex);
        imageQuery.reset();
        SQLite::bind(imageQuery, name, static_cast<int64_t>(part));
        imageQuery.executeStep();
        const SQLite::Column bytes = imageQuery.getColumn(0);
        return fromImage({static_cast<const char*>(bytes.getBlob()), static_cast<size_t>(bytes.getBytes())});
    }

    std::filesystem::path file;
    std::mutex mutex;
    SQLite::Database database;
    SQLite::Statement imageQuery;
    std::vector<Target> targets;
    std::vector<Slot> slots;
};

Catalog::Catalog(std::unique_ptr<State> state) : state_(std::move(state)) {}
Catalog::Catalog(Catalog&&) noexcept = default;
Catalog& Catalog::operator=(Catalog&&) noexcept = default;
Catalog::~Catalog() = default;

std::expected<Catalog, std::string> Catalog::open(const std::filesystem::path& file) {
    try {
        return Catalog(std::make_unique<State>(file));
    } catch (const std::exception& error) {
        return std::unexpected(fmt::format("cannot open the catalog {}: {}", file.string(), error.what()));
    }
}

std::filesystem::path Catalog::besideProgram() {
    return platform::programPath().parent_path().parent_path() / ISAX_CATALOG_PATH;
}

const std::filesystem::path& Catalog::file() const {
    return state_->file;
}

std::span<const Target> Catalog::targets() const {
    return state_->targets;
}

const Target* Catalog::findTarget(std::string_view name) const {
    const std::string wanted = fold(name);
    const auto found = std::ranges::find_if(state_->targets, [&](const Target& target) {
        return target.name == wanted || target.generation == wanted ||
               std::ranges::contains(target.aliases, wanted);
    });
    return found == state_->targets.end() ? nullptr : &*found;
}

const Isa& Catalog::isa(const Target& target) const {
    const auto own = std::ranges::find(state_->targets, target.name, &Target::name);
    State::Slot& slot = state_->slots.at(own - state_->targets.begin());
    std::call_once(slot.loaded, [&] {
        IsaTables tables = state_->read(own->name, 0, tablesFromImage);
        size_t layoutCount = 0;
        for (const Form& form : tables.forms) layoutCount = std::max<size_t>(layoutCount, form.layout + 1);
        slot.isa = std::make_unique<Isa>(*own, std::move(tables), layoutCount,
                                         [state = state_.get(), own](size_t index) {
                                             return state->read(own->name, index + 1, layoutFromImage);
                                         });
    });
    return *slot.isa;
}

std::vector<Catalog::Pair> Catalog::pairsOf(std::string_view id) const {
    const std::scoped_lock lock(state_->mutex);
    SQLite::Statement query(state_->database,
                            "SELECT target, pattern, other_target, other_pattern, difference FROM "
                            "counterpart WHERE instruction = ? ORDER BY rowid");
    query.bind(1, std::string(id));
    std::vector<Pair> pairs;
    while (query.executeStep()) {
        const auto text = [&](int column) { return query.getColumn(column).getString(); };
        pairs.push_back({findTarget(text(0)), text(1), findTarget(text(2)), text(3), text(4)});
    }
    return pairs;
}

std::string Catalog::summaryOf(std::string_view id) const {
    const std::scoped_lock lock(state_->mutex);
    SQLite::Statement query(state_->database, "SELECT summary FROM instruction WHERE id = ?");
    query.bind(1, std::string(id));
    return query.executeStep() ? query.getColumn(0).getString() : "";
}

}  // namespace isax
