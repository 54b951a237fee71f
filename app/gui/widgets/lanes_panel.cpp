#include "app/gui/widgets/lanes_panel.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

#include "app/gui/export/export_actions.h"
#include "app/gui/widgets/lane_view.h"
#include "app/gui/widgets/strings.h"

namespace isax::gui {

LanesPanel::LanesPanel(const Theme& theme, const QString& heading, QWidget* parent)
    : QWidget(parent),
      label_(new QLabel),
      exec_(new QLineEdit),
      remaining_(new QComboBox),
      fault_(new QLabel),
      view_(new LaneView(theme)),
      sentences_(new QLabel) {
    auto* title = new QLabel(heading, this);
    title->setObjectName("heading");
    title->setHidden(heading.isEmpty());
    label_->setObjectName("quiet");
    fault_->setObjectName("quiet");
    fault_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    exec_->setAccessibleName(tr("EXEC mask"));
    exec_->setFixedWidth(theme.px(180));
    remaining_->setAccessibleName(tr("Remaining elements"));
    remaining_->setMinimumContentsLength(6);
    sentences_->setTextFormat(Qt::PlainText);
    sentences_->setWordWrap(true);
    auto* save = new QPushButton(tr("Export SVG"));

    auto* head = new QHBoxLayout;
    head->setSpacing(8);
    for (QWidget* each : std::initializer_list<QWidget*>{title, label_, exec_, remaining_})
        head->addWidget(each);
    head->addWidget(fault_, 1);
    head->addWidget(save);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(heading.isEmpty() ? QMargins(6, 4, 6, 4) : QMargins(0, 6, 0, 0));
    layout->setSpacing(8);
    layout->addLayout(head);
    layout->addWidget(view_);
    layout->addWidget(sentences_);

    connect(save, &QPushButton::clicked, this, [this] { exportLanes(this, view_->picture()); });
    connect(exec_, &QLineEdit::textEdited, this, &LanesPanel::readExec);
    connect(exec_, &QLineEdit::editingFinished, this, &LanesPanel::showExec);
    connect(remaining_, &QComboBox::activated, this, [this](int index) {
        options_.remaining.reset();
        if (index > 0) options_.remaining = remaining_->itemText(index).toUInt();
        refresh();
    });
    connect(view_, &LaneView::status, this, &LanesPanel::status);
    connect(view_, &LaneView::laneToggled, this, [this](unsigned lane) {
        options_.exec ^= uint64_t{1} << lane;
        showExec();
        refresh();
    });
    showExec();
}

bool LanesPanel::setTrace(const Trace& trace) {
    trace_ = trace;
    return trace.status != Status::Invalid && refresh();
}

void LanesPanel::readExec(const QString& typed) {
    bool read = false;
    const uint64_t mask = typed.toULongLong(&read, 16);
    fault_->setText(read ? QString() : tr("Not a mask: type up to 16 hex digits."));
    if (!read) return;
    options_.exec = mask;
    refresh();
}

void LanesPanel::showExec() {
    exec_->setText(QStringLiteral("0x%1").arg(options_.exec, 16, 16, QChar('0')));
    fault_->clear();
}

void LanesPanel::listCounts(unsigned elements) {
    if (std::cmp_not_equal(remaining_->count(), elements)) {
        remaining_->clear();
        remaining_->addItem(tr("All"));
        for (unsigned count = elements - 1; count > 0; --count) remaining_->addItem(QString::number(count));
    }
    remaining_->setCurrentIndex(
        static_cast<int>(elements - std::min(elements, options_.remaining.value_or(elements))));
}

bool LanesPanel::refresh() {
    auto picture = lanesOf(trace_, options_);
    if (!picture) return false;
    const bool wave = picture->kind == LanePicture::Kind::Wave;
    const bool counted = picture->elements > 0;
    label_->setText(wave ? tr("EXEC") : tr("Elements left"));
    label_->setVisible(wave || counted);
    exec_->setVisible(wave);
    remaining_->setVisible(counted);
    if (counted) listCounts(picture->elements);
    QStringList sentences;
    for (const std::string& sentence : picture->sentences) sentences.append(qt(sentence));
    sentences_->setText(sentences.join(' '));
    view_->setPicture(std::move(*picture));
    return true;
}

}  // namespace isax::gui
