#pragma once

#include <QWidget>
#include <expected>
#include <vector>

#include "app/gui/theme/theme.h"
#include "db/workspace.h"

namespace isax {
class Catalog;
struct Target;
}  // namespace isax

namespace isax::gui {

class ListingView;
class WorkbenchPage;

/// One tab's text or binary. Its view is built when it is first shown, so that many tabs start as fast as
/// one.
class Document final : public QWidget {
    Q_OBJECT
public:
    Document(const Theme& theme, const Catalog& catalog, db::DocumentRecord record);

    /// Builds the view, reading the file unless the record has unsaved text. The error says why it could not.
    std::expected<void, QString> build(const std::vector<const Target*>& targets);
    /// Null for a binary, and before build().
    [[nodiscard]] WorkbenchPage* workbench() const { return workbench_; }

    [[nodiscard]] int64_t id() const { return record_.id; }
    [[nodiscard]] QString path() const;
    [[nodiscard]] QString title() const;
    /// The assembly differs from its file's, or has been typed and has no file.
    [[nodiscard]] bool isModified() const;
    [[nodiscard]] bool hasTypedBytes() const;
    [[nodiscard]] bool changedOnDisk() const;
    /// Puts in text that need not be saved, as one step of undo.
    void load(const QString& text);
    std::expected<void, QString> saveAs(const QString& path);

    /// The document as it is now.
    [[nodiscard]] db::DocumentRecord record() const;
    /// Writes to the workspace, if anything has changed. False on a failure.
    bool keepIn(db::Workspace& workspace, int position);

    void focusView();
    void showTargets(const std::vector<const Target*>& targets);
    void applyTheme();

signals:
    void status(const QString& text);
    /// Something that the workspace keeps has changed.
    void touched();
    void titleChanged();

private:
    void buildWorkbench(const QString& text, const std::vector<const Target*>& targets);

    const Theme& theme_;
    const Catalog& catalog_;
    db::DocumentRecord record_;  ///< As last kept, but for what saving has changed since.
    bool touched_ = true;
    WorkbenchPage* workbench_ = nullptr;
    ListingView* listing_ = nullptr;
};

}  // namespace isax::gui
