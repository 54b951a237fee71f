#include "app/gui/definitions_watcher.h"

#include <QDirIterator>

#include "app/gui/widgets/strings.h"
#include "core/catalog/own_definitions.h"

namespace isax::gui {

DefinitionsWatcher::DefinitionsWatcher(std::filesystem::path shippedCatalog)
    : shipped_(std::move(shippedCatalog)) {
    constexpr int kQuietMilliseconds = 150;
    quiet_.setSingleShot(true);
    quiet_.setInterval(kQuietMilliseconds);
    connect(&quiet_, &QTimer::timeout, this, &DefinitionsWatcher::reload);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &quiet_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &quiet_, qOverload<>(&QTimer::start));
}

void DefinitionsWatcher::watch(const QString& folder) {
    folder_ = folder;
    reload();
}

// A file that is saved by renaming is a new file, which the old watch does not see.
void DefinitionsWatcher::renewWatches() {
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty())
        watcher_.removePaths(old);
    if (folder_.isEmpty()) return;
    QStringList paths{folder_};
    QDirIterator entries(folder_, {"*.toml"}, QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories);
    while (entries.hasNext()) paths.append(entries.next());
    watcher_.addPaths(paths);
}

void DefinitionsWatcher::reload() {
    outdated_ = busy_;
    if (busy_) return;
    busy_ = true;
    renewWatches();
    worker_.start([this, folder = folder_.toStdString()](const std::stop_token& /*stop*/) {
        auto built = folder.empty() ? Catalog::open(shipped_) : withOwnDefinitions(shipped_, folder);
        const QString message = built ? QString() : qt(built.error());
        const auto catalog = built ? std::make_shared<const Catalog>(std::move(*built)) : nullptr;
        return [this, message, catalog] {
            busy_ = false;
            if (outdated_) return reload();
            if (catalog) return emit loaded(catalog);
            emit failed(message);
        };
    });
}

}  // namespace isax::gui
