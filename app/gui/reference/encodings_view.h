#pragma once

#include <QWidget>

#include "app/gui/theme/theme.h"
#include "core/reference/page.h"

class QComboBox;
class QTabBar;

namespace isax::gui {

class DiagramView;
class LanesPanel;
class PageText;

/// One example of an Encodings block with its diagram and operands, and a choice of target and variant.
class EncodingsView final : public QWidget {
    Q_OBJECT
public:
    using Sample = Page::Encodings::Example;

    explicit EncodingsView(const Theme& theme, QWidget* parent = nullptr);

    /// The examples must stay until the next call. The last target and variant chosen are kept if they exist.
    void setExamples(std::span<const Sample> examples);
    /// Chooses the example that is most like an instruction.
    void match(const Trace& trace);
    /// Null if there are no examples.
    [[nodiscard]] const Sample* current() const { return current_; }

signals:
    void opened(const isax::Address& address);
    void status(const QString& text);

private:
    void refresh();

    QTabBar* targets_;
    QTabBar* variants_;
    QComboBox* manyVariants_;  ///< Stands in for the tabs where they would not fit.
    DiagramView* diagram_;
    PageText* operands_;
    LanesPanel* lanes_;
    std::span<const Sample> examples_;
    const Sample* current_ = nullptr;
    QString target_;
    QString variant_;
};

}  // namespace isax::gui
