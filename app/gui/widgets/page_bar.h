#pragma once

#include <QComboBox>
#include <QFrame>
#include <functional>
#include <vector>

class QHBoxLayout;
class QPushButton;

namespace isax {
class Catalog;
struct Target;
}  // namespace isax

namespace isax::gui {

/// The strip of controls at the top of a page, filled from the left.
class PageBar final : public QFrame {
    Q_OBJECT
public:
    explicit PageBar(QWidget* parent);

    void add(QWidget* control, int stretch = 0);
    void addStretch();
    /// A list after its label, which may have an & for a shortcut.
    QComboBox* addChoice(const QString& label, QComboBox* box = nullptr);
    QPushButton* addButton(const QString& label, const std::function<void()>& action);

private:
    QHBoxLayout* layout_;
};

/// Puts the bar above the body, which gets a margin.
void layOutPage(QWidget& page, PageBar* bar, QWidget* body);

/// Lists targets with their names as data, after `none` if that is given. It keeps the current choice if that
/// is still there, and emits nothing.
void offerTargets(QComboBox& box, const std::vector<const Target*>& targets, const QString& none = {});
/// Null for `none`.
const Target* chosenTarget(const QComboBox& box, const Catalog& catalog);
/// Its other modes, and the other chips of its architecture.
std::vector<const Target*> relativesOf(const Target& target, const Catalog& catalog);

}  // namespace isax::gui
