#include "app/gui/reference/filter_button.h"

#include <QMenu>

#include "app/gui/widgets/strings.h"

namespace isax::gui {

FilterButton::FilterButton(const QString& title, std::vector<Option> options, Choice choice, QWidget* parent)
    : QPushButton(parent), title_(title), options_(std::move(options)), choice_(choice) {
    setObjectName("pill");
    setAccessibleName(title);
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QPushButton::clicked, this, &FilterButton::offer);
    relabel();
}

void FilterButton::clear() {
    values_.clear();
    relabel();
}

void FilterButton::offer() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Any"), this, [this] {
        clear();
        emit changed();
    });
    menu->addSeparator();
    for (const Option& option : options_) {
        QAction* action = menu->addAction(QString(option.label).replace('&', "&&"));
        action->setCheckable(true);
        action->setChecked(std::ranges::contains(values_, option.value));
        connect(action, &QAction::triggered, this, [this, &option](bool checked) {
            std::erase(values_, option.value);
            if (choice_ == Choice::One) values_.clear();
            if (checked) values_.push_back(option.value);
            relabel();
            emit changed();
        });
    }
    menu->popup(mapToGlobal(rect().bottomLeft() + QPoint(0, 3)));
}

void FilterButton::relabel() {
    constexpr int kPadding = 24;
    QStringList labels;
    for (const std::string& value : values_) {
        labels.append(std::ranges::find(options_, value, &Option::value)->label);
    }
    const QString chosen = fontMetrics().elidedText(labels.join(", "), Qt::ElideRight, width() - kPadding);
    setChecked(!values_.empty());
    setText(values_.empty() ? title_ + " ▾" : QString(chosen).replace('&', "&&"));
    setToolTip(values_.empty() ? QString() : asRichText(title_ + ": " + labels.join(", ")));
}

void FilterButton::resizeEvent(QResizeEvent* /*event*/) {
    relabel();
}

}  // namespace isax::gui
