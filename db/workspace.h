#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace isax::db {

/// A row of the table `document`, which explains the columns.
struct DocumentRecord {
    int64_t id = 0;  ///< 0 until it is first kept.
    int64_t position = 0;
    std::string path;
    bool modified = false;
    std::string text;
    std::string hex;
    std::string lineEnd = "\n";
    bool bom = false;
    std::string fileDigest;
    std::string target;
    int64_t cursor = 0;
};

struct SavedQuery {
    std::string name;
    std::string text;
};

/// The user's own state, shared by all running instances. Each change is committed at once and touches only
/// its own row. Nothing throws: a failure goes to the handler.
class Workspace {
public:
    /// A damaged or newer file is kept aside. If no file can be used, the state lives in memory.
    explicit Workspace(const std::filesystem::path& file);
    ~Workspace();
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;

    /// What the user should know about the opening; usually empty.
    [[nodiscard]] const std::string& notice() const;
    [[nodiscard]] bool isOnDisk() const;
    void onFailure(std::function<void(const std::string&)> handler);

    /// Takes over, and returns, the documents that no other running instance has open.
    std::vector<DocumentRecord> adoptDocuments();
    /// Gives a new document its id. False on a failure.
    bool keep(DocumentRecord& document);
    void forget(const DocumentRecord& document);

    [[nodiscard]] std::vector<std::string> bookmarks() const;
    void setBookmark(const std::string& page, bool marked);

    [[nodiscard]] std::vector<SavedQuery> savedQueries() const;
    bool saveQuery(const SavedQuery& query);
    void deleteQuery(const std::string& name);

    /// The latest first.
    [[nodiscard]] std::vector<std::string> recentFiles() const;
    void addRecentFile(const std::string& path);

    [[nodiscard]] std::string preference(const std::string& name, const std::string& fallback = {}) const;
    void setPreference(const std::string& name, const std::string& value);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace isax::db
