#pragma once

#include <QStringList>

#include "app/gui/widgets/strings.h"
#include "core/reference/page.h"
#include "db/workspace.h"

namespace isax::gui {

/// The pages that the user has marked, kept in the workspace.
class Bookmarks {
public:
    explicit Bookmarks(db::Workspace& workspace) : workspace_(workspace) {}

    [[nodiscard]] QStringList paths() const {
        QStringList marked;
        for (const std::string& path : workspace_.bookmarks()) marked.append(qt(path));
        return marked;
    }
    [[nodiscard]] bool contains(const Address& address) const { return paths().contains(qt(address.path())); }
    void toggle(const Address& address) { workspace_.setBookmark(address.path(), !contains(address)); }

private:
    db::Workspace& workspace_;
};

}  // namespace isax::gui
