#pragma once

#include <QFileSystemWatcher>
#include <QTimer>
#include <filesystem>
#include <memory>

#include "app/gui/widgets/background.h"

namespace isax {
class Catalog;
}

namespace isax::gui {

/// Builds the catalog for a folder of the user's definitions on a thread of its own, and again after each
/// save.
class DefinitionsWatcher final : public QObject {
    Q_OBJECT
public:
    explicit DefinitionsWatcher(std::filesystem::path shippedCatalog);

    /// Empty for none.
    void watch(const QString& folder);
    [[nodiscard]] const QString& folder() const { return folder_; }

signals:
    void loaded(const std::shared_ptr<const isax::Catalog>& catalog);
    void failed(const QString& message);

private:
    void renewWatches();
    void reload();

    std::filesystem::path shipped_;
    QString folder_;
    QFileSystemWatcher watcher_;
    QTimer quiet_;  ///< An editor's save is several changes in a row.
    bool busy_ = false;
    bool outdated_ = false;
    Background worker_;  ///< Last, so that it is joined first.
};

}  // namespace isax::gui
