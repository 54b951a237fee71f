#pragma once

#include <QWidget>
#include <memory>
#include <vector>

namespace isax {
class Catalog;
struct Target;
}  // namespace isax

namespace isax::gui {

struct Theme;

/// A binary file: its code objects and symbols, a listing of the code, and the cards of one instruction.
class ListingView : public QWidget {
    Q_OBJECT

public:
    ListingView(const Theme& theme, const Catalog& catalog, QWidget* parent = nullptr);
    ~ListingView() override;

    /// Whether the file is a binary and not text.
    static bool opens(const QString& path);
    /// Returns at once. A file that cannot be read is explained in the view.
    void open(const QString& path);

public slots:
    void applyTheme();
    void showTargets(const std::vector<const Target*>& targets);

signals:
    void status(const QString& message);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace isax::gui
