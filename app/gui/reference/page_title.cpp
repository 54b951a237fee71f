#include "app/gui/reference/page_title.h"

#include <QLabel>
#include <QPainter>
#include <QVBoxLayout>

#include "app/gui/widgets/painting.h"
#include "app/gui/widgets/strings.h"

namespace isax::gui {

PageTitle::PageTitle(const Theme& theme, QLayout* actions, QWidget* parent)
    : QWidget(parent), theme_(theme), title_(new QLabel), summary_(new QLabel), badgeRoom_(new QWidget) {
    for (QLabel* label : {title_, summary_}) {
        label->setTextFormat(Qt::PlainText);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    summary_->setWordWrap(true);
    auto* head = new QHBoxLayout;
    head->addWidget(title_, 1);
    head->addLayout(actions);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 10, 24, 8);
    layout->setSpacing(4);
    layout->addLayout(head);
    layout->addWidget(summary_);
    layout->addWidget(badgeRoom_);
}

void PageTitle::setPage(const Page& page) {
    const QFont& face = page.address.kind == Address::Kind::Topic ? theme_.strong : theme_.codeStrong;
    const QString style = QStringLiteral("font: 600 %1px '%2';").arg(theme_.px(21)).arg(face.family());
    if (title_->styleSheet() != style) title_->setStyleSheet(style);
    title_->setText(qt(page.title));
    summary_->setText(qt(page.summary));
    badges_ = page.badges;
    badgeRoom_->setFixedHeight(badges_.empty() ? 0 : theme_.px(24));
    update();
}

void PageTitle::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(0, height() - 1, width(), 1, theme_.border);
    QPointF left(badgeRoom_->x(), QRectF(badgeRoom_->geometry()).center().y());
    for (const std::string& badge : badges_) {
        paintBadge(painter, theme_, left, qt(badge), Mark::Absent);
        left.rx() += badgeWidth(theme_, qt(badge)) + theme_.px(6);
    }
}

}  // namespace isax::gui
