#include "db/workspace.h"

#include <optional>

#include "db/seats.h"
#include "db/sqlite.h"
#include "db/workspace_file.h"

namespace isax::db {

struct Workspace::State {
    void openFile(const std::filesystem::path& file) {
        constexpr int kPatienceMilliseconds = 5000;
        std::filesystem::create_directories(std::filesystem::absolute(file).parent_path());
        seats.emplace(file.string() + ".lock");
        if (const std::string fault = workspaceFault(file); !fault.empty()) {
            if (!seats->alone())
                throw std::runtime_error("it " + fault + ", and another instance has it open");
            notice = "The workspace " + fault + ". It is kept as " + keepAside(file).string() +
                     ", and a new one has been started.";
        }
        database.emplace(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, kPatienceMilliseconds);
        // A commit then outlives the process without waiting for the disk.
        database->exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
        migrate(*database, workspaceMigrations());
        seats->openDoor();
    }

    /// Calls `take` with each row. False on a failure.
    template <typename Take, typename... Values>
    bool query(const char* sql, Take take, const Values&... values) {
        try {
            SQLite::Statement statement(*database, sql);
            if constexpr (sizeof...(values) != 0) SQLite::bind(statement, values...);
            while (statement.executeStep()) take(statement);
            return true;
        } catch (const SQLite::Exception& error) {
            if (failed) failed(std::string("The workspace cannot keep your work: ") + error.what() + ".");
            return false;
        }
    }

    template <typename... Values>
    bool run(const char* sql, const Values&... values) {
        return query(sql, [](const SQLite::Statement&) {}, values...);
    }

    template <typename... Values>
    std::vector<std::string> texts(const char* sql, const Values&... values) {
        std::vector<std::string> found;
        query(
            sql, [&](const SQLite::Statement& row) { found.push_back(row.getColumn(0).getString()); },
            values...);
        return found;
    }

    [[nodiscard]] int64_t seat() const { return seats ? seats->own() : 0; }

    std::optional<Seats> seats;
    std::optional<SQLite::Database> database;
    std::string notice;
    std::function<void(const std::string&)> failed;
};

Workspace::Workspace(const std::filesystem::path& file) : state_(std::make_unique<State>()) {
    try {
        state_->openFile(file);
    } catch (const std::runtime_error& error) {
        state_->database.emplace(":memory:", SQLite::OPEN_READWRITE);
        state_->seats.reset();
        migrate(*state_->database, workspaceMigrations());
        state_->notice += (state_->notice.empty() ? "" : " ") +
                          ("Cannot use the workspace " + file.string()) + ": " + error.what() +
                          ". Only what you save to a file will outlast this window.";
    }
}

Workspace::~Workspace() = default;

const std::string& Workspace::notice() const {
    return state_->notice;
}

bool Workspace::isOnDisk() const {
    return state_->seats.has_value();
}

void Workspace::onFailure(std::function<void(const std::string&)> handler) {
    state_->failed = std::move(handler);
}

std::vector<DocumentRecord> Workspace::adoptDocuments() {
    // The write lock comes first, so that two instances never adopt the same document.
    if (!state_->run("BEGIN IMMEDIATE")) return {};
    for (const std::string& owner : state_->texts("SELECT DISTINCT owner FROM document")) {
        const int64_t seat = std::stoll(owner);
        if (state_->seats && state_->seats->takenByAnother(seat)) continue;
        state_->run("UPDATE document SET owner = ?1 WHERE owner = ?2 AND owner != ?1", state_->seat(), seat);
    }
    if (!state_->run("COMMIT")) state_->run("ROLLBACK");

    std::vector<DocumentRecord> documents;
    const auto take = [&](const SQLite::Statement& row) {
        const auto text = [&](const char* name) { return row.getColumn(name).getString(); };
        const auto number = [&](const char* name) { return row.getColumn(name).getInt64(); };
        documents.push_back({number("id"), number("position"), text("path"), number("modified") != 0,
                             text("text"), text("hex"), text("line_end"), number("bom") != 0,
                             text("file_digest"), text("target"), number("cursor")});
    };
    state_->query("SELECT * FROM document WHERE owner = ? ORDER BY position, id", take, state_->seat());
    return documents;
}

bool Workspace::keep(DocumentRecord& document) {
    const bool kept = state_->run(
        "REPLACE INTO document VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", document.id,
        state_->seat(), document.position, document.path, int{document.modified}, document.text, document.hex,
        document.lineEnd, int{document.bom}, document.fileDigest, document.target, document.cursor);
    if (kept) document.id = state_->database->getLastInsertRowid();
    return kept;
}

void Workspace::forget(const DocumentRecord& document) {
    state_->run("DELETE FROM document WHERE id = ?", document.id);
}

std::vector<std::string> Workspace::bookmarks() const {
    return state_->texts("SELECT page FROM bookmark ORDER BY rowid");
}

void Workspace::setBookmark(const std::string& page, bool marked) {
    state_->run(marked ? "INSERT OR IGNORE INTO bookmark VALUES (?)" : "DELETE FROM bookmark WHERE page = ?",
                page);
}

std::vector<SavedQuery> Workspace::savedQueries() const {
    std::vector<SavedQuery> queries;
    state_->query("SELECT name, text FROM saved_query ORDER BY name COLLATE NOCASE",
                  [&](const SQLite::Statement& row) {
                      queries.push_back({row.getColumn(0).getString(), row.getColumn(1).getString()});
                  });
    return queries;
}

bool Workspace::saveQuery(const SavedQuery& query) {
    return state_->run("REPLACE INTO saved_query VALUES (?, ?)", query.name, query.text);
}

void Workspace::deleteQuery(const std::string& name) {
    state_->run("DELETE FROM saved_query WHERE name = ?", name);
}

std::vector<std::string> Workspace::recentFiles() const {
    return state_->texts("SELECT path FROM recent_file ORDER BY id DESC");
}

void Workspace::addRecentFile(const std::string& path) {
    constexpr int kFilesKept = 12;
    state_->run("REPLACE INTO recent_file (path) VALUES (?)", path);
    state_->run(
        "DELETE FROM recent_file WHERE id NOT IN (SELECT id FROM recent_file ORDER BY id DESC LIMIT ?)",
        kFilesKept);
}

std::string Workspace::preference(const std::string& name, const std::string& fallback) const {
    const std::vector<std::string> values =
        state_->texts("SELECT value FROM preference WHERE name = ?", name);
    return values.empty() ? fallback : values.front();
}

void Workspace::setPreference(const std::string& name, const std::string& value) {
    state_->run("REPLACE INTO preference VALUES (?, ?)", name, value);
}

}  // namespace isax::db
