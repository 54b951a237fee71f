#include "app/gui/workbench/summary_bar.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>

#include "app/gui/widgets/painting.h"
#include "app/gui/widgets/strings.h"
#include "core/catalog/catalog.h"
#include "core/editing/buffer.h"

namespace isax::gui {
namespace {

QString whereItWorks(const Problem& problem) {
    QStringList labels;
    for (const Target* target : problem.worksOn) labels.append(qt(target->label));
    return labels.isEmpty() ? QString()
                            : SummaryBar::tr(" It works as written on %1.").arg(labels.join(", "));
}

QString factsOf(const Trace& trace) {
    QStringList facts{qt(trace.id), qt(trace.instruction.layout->format),
                      SummaryBar::tr("%1 bytes").arg(trace.bytes.size())};
    if (trace.context.block.open())
        facts.append(SummaryBar::tr("in the open %1 block").arg(qt(trace.context.block.name())));
    return facts.join(QStringLiteral("  ·  "));
}

}  // namespace

SummaryBar::SummaryBar(const Theme& theme, const Catalog& catalog, QWidget* parent)
    : QWidget(parent), theme_(theme), catalog_(catalog), fix_(new QPushButton(this)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    fix_->setObjectName("fix");
    fix_->setFocusPolicy(Qt::TabFocus);
    fix_->hide();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 14, 0);
    layout->addStretch();
    layout->addWidget(fix_);
    connect(fix_, &QPushButton::clicked, this, &SummaryBar::fixAccepted);
    applyTheme();
}

void SummaryBar::applyTheme() {
    setFixedHeight(theme_.px(46));
}

void SummaryBar::present(const Inspection& inspection, bool typing, const QString& whenEmpty) {
    const std::optional<Problem>& problem = inspection.problem;
    const bool fixable = problem && problem->fix;
    mark_ = Mark::Absent;
    calm_ = !problem || (typing && !fixable);
    if (problem) {
        const bool error = problem->severity == Problem::Severity::Error;
        mark_ = error ? Mark::Failed : Mark::Doubtful;
        title_ = qt(problem->message);
        detail_ = tr("Line %1, column %2, on %3.")
                      .arg(problem->line + 1)
                      .arg(problem->span.begin + 1)
                      .arg(qt(problem->target->label)) +
                  whereItWorks(*problem);
    } else if (!inspection.written) {
        title_ = tr("No instruction on this line");
        detail_ = whenEmpty;
    } else if (const Trace& trace = inspection.written->trace; trace.instruction.form == nullptr) {
        title_ = tr("No instruction on %1").arg(qt(inspection.home->label));
        detail_ = qt(trace.reason);
    } else {
        title_ = qt(catalog_.summaryOf(trace.id));
        if (title_.isEmpty()) title_ = qt(trace.id);
        detail_ = factsOf(trace);
    }
    if (fixable) {
        fix_->setText(
            fontMetrics().elidedText(asButtonText(problem->fix->label), Qt::ElideRight, width() / 3));
        fix_->setToolTip(asRichText(qt(problem->fix->edit.text) + tr("\nAlt+Enter")));
    }
    fix_->setVisible(fixable);
    setAccessibleName(title_);
    setAccessibleDescription(detail_);
    setToolTip(asRichText(title_ + '\n' + detail_));
    update();
}

void SummaryBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), calm_ ? theme_.surface : theme_.of(mark_).fill);
    painter.fillRect(0, height() - 1, width(), 1, theme_.border);
    const int left = theme_.px(26);
    const QRect box(left, theme_.px(5), (fix_->isHidden() ? width() : fix_->x()) - left - theme_.px(10),
                    theme_.px(19));
    if (mark_ != Mark::Absent)
        paintMark(painter, theme_, QPointF(theme_.px(14), box.center().y() + 1), mark_);
    const QColor ink = calm_ ? theme_.text : theme_.of(mark_).ink;
    if (textWidth(theme_.strong, title_) > box.width() && mark_ != Mark::Absent) {
        // The whole of a long refusal matters more than its column does.
        painter.setFont(theme_.body);
        painter.setPen(ink);
        painter.drawText(box.adjusted(0, 1, 0, theme_.px(15)), Qt::TextWordWrap, title_);
        return;
    }
    paintText(painter, box, title_, theme_.strong, ink);
    paintText(painter, box.translated(0, theme_.px(17)), detail_, theme_.small,
              calm_ ? theme_.muted : theme_.text);
}

}  // namespace isax::gui
