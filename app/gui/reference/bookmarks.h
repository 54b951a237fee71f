#pragma once

#include <QSettings>

#include "app/gui/widgets/strings.h"
#include "core/reference/page.h"

namespace isax::gui {

/// The pages that the user has marked, kept in the settings.
class Bookmarks {
public:
    explicit Bookmarks(QSettings& settings) : settings_(settings) {}

    [[nodiscard]] QStringList paths() const { return settings_.value(kKey).toStringList(); }
    [[nodiscard]] bool contains(const Address& address) const { return paths().contains(qt(address.path())); }
    void toggle(const Address& address) {
        settings_.sync();  // Another window may have added its own.
        QStringList marked = paths();
        if (!marked.removeOne(qt(address.path()))) marked.append(qt(address.path()));
        settings_.setValue(kKey, marked);
    }

private:
    static constexpr const char* kKey = "reference/bookmarks";
    QSettings& settings_;
};

}  // namespace isax::gui
