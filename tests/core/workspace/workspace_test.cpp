#include "db/workspace.h"

#include <gmock/gmock.h>

#include <csignal>

#include "db/workspace_file.h"
#include "tests/support/scratch.h"

namespace isax::db {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

class WorkspaceFile : public testing::Test {
protected:
    static void type(Workspace& workspace, const std::string& text) {
        DocumentRecord document{.modified = true, .text = text};
        workspace.keep(document);
    }
    static auto hasText(const char* text) { return Field(&DocumentRecord::text, text); }
    void copySample() { std::filesystem::copy(ISAX_SOURCE_DIR "/tests/core/workspace/version1.db", file); }

    test::Scratch scratch;
    std::string file = scratch.path("workspace.db");
};

TEST_F(WorkspaceFile, WorkSurvivesAKill) {
    const auto typeAndDie = [&] {
        Workspace workspace(file);
        type(workspace, "s_nop 7");
        std::raise(SIGKILL);
    };
    EXPECT_EXIT(typeAndDie(), testing::KilledBySignal(SIGKILL), "");
    EXPECT_THAT(Workspace(file).adoptDocuments(), ElementsAre(hasText("s_nop 7")));
}

TEST_F(WorkspaceFile, TwoInstancesKeepEachOthersWork) {
    {
        Workspace first(file);
        type(first, "first");
        first.setBookmark("a", true);
        Workspace second(file);
        EXPECT_TRUE(second.adoptDocuments().empty());
        type(second, "second");
        second.setBookmark("b", true);
    }
    Workspace next(file);
    EXPECT_THAT(next.adoptDocuments(), ElementsAre(hasText("first"), hasText("second")));
    EXPECT_THAT(next.bookmarks(), ElementsAre("a", "b"));
}

TEST_F(WorkspaceFile, DamagedAndNewerFilesAreKeptAside) {
    scratch.write("workspace.db", "not a database");
    EXPECT_THAT(Workspace(file).notice(), HasSubstr("damaged"));
    SQLite::Database(file, SQLite::OPEN_READWRITE).exec("PRAGMA user_version = 99");
    const std::string newer = scratch.read("workspace.db");
    EXPECT_THAT(Workspace(file).notice(), HasSubstr("newer"));
    EXPECT_EQ(scratch.read("workspace.db.kept-1"), "not a database");
    EXPECT_EQ(scratch.read("workspace.db.kept-2"), newer);
    EXPECT_EQ(Workspace(file).notice(), "");
}

TEST_F(WorkspaceFile, VersionOneOpens) {
    copySample();
    Workspace workspace(file);
    EXPECT_THAT(workspace.adoptDocuments(), ElementsAre(hasText("s_nop 1")));
    EXPECT_THAT(workspace.savedQueries(), ElementsAre(Field(&SavedQuery::text, "SELECT 1")));
}

TEST_F(WorkspaceFile, AMigrationRunsWholeOrNotAtAll) {
    copySample();
    SQLite::Database database(file, SQLite::OPEN_READWRITE);
    std::vector scripts{workspaceMigrations()[0], "ALTER TABLE bookmark ADD note TEXT", "nonsense"};
    EXPECT_THROW(migrate(database, scripts), std::runtime_error);
    EXPECT_EQ(database.execAndGet("PRAGMA user_version").getInt(), 1);
    scripts.pop_back();
    migrate(database, scripts);
    EXPECT_EQ(database.execAndGet("PRAGMA user_version").getInt(), 2);
}

}  // namespace
}  // namespace isax::db
