#include "app/gui/workbench/target_card.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>

#include "app/gui/widgets/bit_strip_view.h"
#include "app/gui/widgets/painting.h"
#include "app/gui/widgets/veil.h"
#include "core/input/hex.h"

namespace isax::gui {
namespace {

constexpr int kPadding = 14;
constexpr int kTop = 9;
constexpr int kLine = 22;
constexpr int kTextLeft = 68;
constexpr int kGap = 6;

}  // namespace

TargetCard::TargetCard(const Theme& theme, const Target& target, QString longestLabel)
    : theme_(theme),
      view_{.target = &target},
      longestLabel_(std::move(longestLabel)),
      strip_(new BitStripView(theme, this)),
      offer_(new QPushButton(this)),
      veil_(new Veil(theme, this)) {
    setObjectName(qt(target.label));
    setAccessibleName(qt(target.label));
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    offer_->setObjectName("fix");
    offer_->setFocusPolicy(Qt::TabFocus);
    connect(offer_, &QPushButton::clicked, this, &TargetCard::offerAccepted);
    connect(strip_, &BitStripView::pointed, this, &TargetCard::pointed);
    arrange(false);
}

void TargetCard::setView(TargetView view, bool keepHeight) {
    const bool unchanged = !view.instruction && !view_.instruction && view.notes == view_.notes &&
                           view.verdict.words == view_.verdict.words && !view.offer && !view_.offer;
    view_ = std::move(view);
    if (unchanged && keepHeight) return;
    strip_->setInstruction(view_.instruction);
    if (view_.offer) offer_->setText(asButtonText(view_.offer->label));
    setAccessibleDescription(qt(view_.verdict.words) + ". " + notes());
    arrange(keepHeight);
    update();
}

void TargetCard::setStale(bool stale) {
    stale_ = stale;
    veil_->setVisible(stale && view_.instruction);
    strip_->setEnabled(!stale);
    offer_->setEnabled(!stale);
}

void TargetCard::setSelected(bool selected) {
    if (std::exchange(selected_, selected) != selected) update();
}

void TargetCard::light(const std::string& key) {
    if (std::exchange(lit_, key) != key && view_.instruction) update();
    strip_->light(key);
}

std::vector<std::pair<QString, Mark>> TargetCard::badges() const {
    std::vector<std::pair<QString, Mark>> result;
    if (view_.verdict.mark == Mark::Absent) return result;
    if (view_.instruction && view_.instruction->trace.tailPredicable) {
        const bool predicable = view_.instruction->trace.tailPredicable.value_or(false);
        result.emplace_back(predicable ? tr("tail-predicable") : tr("not tail-predicable"), Mark::Absent);
    }
    if (view_.sameBits) result.emplace_back(tr("same bits"), Mark::Absent);
    result.emplace_back(qt(view_.verdict.words), view_.verdict.mark);
    return result;
}

QString TargetCard::bytes() const {
    return view_.instruction ? qt(hexBytes(view_.instruction->trace.bytes)) : QString();
}

QString TargetCard::notes() const {
    QStringList sentences;
    for (const std::string& note : view_.notes) sentences.append(qt(note));
    if (sentences.isEmpty() && view_.verdict.mark == Mark::Absent) {
        return qt(view_.verdict.words.empty()
                      ? view_.target->summary
                      : "Another architecture: this line is not " + view_.target->dialect.title + " code.");
    }
    return sentences.join('\n');
}

qreal TargetCard::textLeft() const {
    return std::max(theme_.px(kTextLeft),
                    qRound(textWidth(theme_.strong, longestLabel_)) + theme_.px(2 * kPadding));
}

QRectF TargetCard::textBox() const {
    qreal right = width() - theme_.px(kPadding);
    if (view_.instruction) right -= textWidth(theme_.codeSmall, bytes()) + theme_.px(kGap);
    for (const auto& [words, mark] : badges()) right -= badgeWidth(theme_, words) + theme_.px(kGap);
    return {QPointF(textLeft(), theme_.px(kTop)), QPointF(right, theme_.px(kTop) + theme_.px(kLine))};
}

InstructionText TargetCard::text() const {
    const QRectF box = textBox();
    return {theme_, *view_.instruction, box.topLeft(), box.width()};
}

void TargetCard::arrange(bool keepHeight) {
    const int padding = theme_.px(kPadding);
    int bottom = theme_.px(kTop);
    notesBox_ = textBox().toRect().translated(0, theme_.px(3));
    if (view_.instruction) {
        bottom += qRound(text().height()) + theme_.px(1);
        strip_->resize(width() - 2 * padding + 4, strip_->height());
        strip_->setGeometry(padding - 2, bottom, strip_->width(), qRound(strip_->strip().height()));
        bottom += strip_->height();
        notesBox_ = QRect(padding, bottom, width() - 2 * padding, 0);
    }
    if (const QString words = notes(); !words.isEmpty()) {
        notesBox_.setHeight(
            QFontMetrics(theme_.body).boundingRect(notesBox_, Qt::TextWordWrap, words).height());
        bottom = notesBox_.bottom() + theme_.px(view_.instruction ? 7 : 10);
    }
    offer_->setVisible(view_.offer.has_value());
    if (view_.offer) {
        offer_->setGeometry({QPoint(notesBox_.left(), bottom - theme_.px(2)), offer_->sizeHint()});
        bottom += offer_->height() + theme_.px(kGap);
    }
    const int needed = std::max(bottom + theme_.px(3), 2 * theme_.px(kTop) + theme_.px(kLine));
    setFixedHeight(keepHeight ? std::max(needed, minimumHeight()) : needed);
    veil_->setGeometry(rect().adjusted(4, 4, -4, -4));
}

// Smoothing a whole card's outline costs more than all its bits do, so only the corners are smoothed.
void TargetCard::paintFrame(QPainter& painter) const {
    constexpr int kRadius = 8;
    const QColor edge = selected_ ? theme_.accent : theme_.border;
    painter.fillRect(rect(), edge);
    painter.fillRect(rect().adjusted(1, 1, -1, -1), theme_.surface);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(theme_.surface);
    for (const int corner : {0, 1, 2, 3}) {
        const int right = corner % 2;
        const int lower = corner / 2;
        const QRect box(right * (width() - kRadius), lower * (height() - kRadius), kRadius, kRadius);
        painter.setClipRect(box);
        painter.fillRect(box, theme_.canvas);
        painter.drawEllipse(QPointF(box.left() + (1 - right) * kRadius, box.top() + (1 - lower) * kRadius),
                            kRadius - 0.5, kRadius - 0.5);
    }
    painter.setClipping(false);
}

void TargetCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintFrame(painter);
    const QRectF box = textBox();
    const QRectF line(theme_.px(kPadding), box.top(), width() - 2 * theme_.px(kPadding), box.height());
    const bool absent = view_.verdict.mark == Mark::Absent;
    paintText(painter, line, qt(view_.target->label), theme_.strong, absent ? theme_.muted : theme_.text);
    qreal left = box.right() + theme_.px(view_.instruction ? 0 : kGap);
    for (const auto& [words, mark] : badges()) {
        paintBadge(painter, theme_, {left, box.center().y()}, words, mark);
        left += badgeWidth(theme_, words) + theme_.px(kGap);
    }
    if (view_.instruction) {
        paintText(painter, line, bytes(), theme_.codeSmall, theme_.muted, Qt::AlignRight);
        if (view_.instruction->trace.text.empty())
            paintText(painter, box, tr("No instruction"), theme_.body, theme_.muted);
        text().paint(painter, lit_);
    }
    painter.setFont(theme_.body);
    painter.setPen(view_.instruction || absent ? theme_.muted : theme_.text);
    painter.drawText(notesBox_, Qt::TextWordWrap | Qt::TextDontClip, notes());
}

void TargetCard::resizeEvent(QResizeEvent* event) {
    arrange(event->size().width() == event->oldSize().width());
}

void TargetCard::mouseMoveEvent(QMouseEvent* event) {
    const TextPart* token = view_.instruction && !stale_ ? text().tokenAt(event->position()) : nullptr;
    Pointed part;
    if (token != nullptr) part = {token->part.key, qt(explain(view_.instruction->trace, *token))};
    const bool onLabel = event->pos().x() < textLeft() && event->pos().y() < textBox().bottom();
    if (onLabel) part.explanation = qt(view_.target->name + ": " + view_.target->summary);
    setToolTip(asRichText(part.explanation));
    emit pointed(part);
}

void TargetCard::mousePressEvent(QMouseEvent* /*event*/) {
    emit clicked();
}

void TargetCard::leaveEvent(QEvent* /*event*/) {
    emit pointed({});
}

}  // namespace isax::gui
