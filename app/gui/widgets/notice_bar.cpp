#include "app/gui/widgets/notice_bar.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace isax::gui {

NoticeBar::NoticeBar() : label_(new QLabel) {
    setObjectName("notice");
    label_->setTextFormat(Qt::PlainText);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label_->setWordWrap(true);
    label_->setMinimumWidth(1);
    auto* dismiss = new QPushButton(tr("Dismiss"));
    dismiss->setObjectName("link");
    connect(dismiss, &QPushButton::clicked, this, [this] { setText({}); });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 7, 8, 7);
    row->addWidget(label_, 1);
    row->addWidget(dismiss);
    hide();
}

void NoticeBar::setText(const QString& text) {
    constexpr int kLongest = 1000;
    label_->setText(text.left(kLongest));
    setVisible(!text.isEmpty());
}

void NoticeBar::add(const QString& line) {
    if (!text().contains(line)) setText((line + '\n' + text()).trimmed());
}

QString NoticeBar::text() const {
    return label_->text();
}

}  // namespace isax::gui
