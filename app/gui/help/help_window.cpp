#include "app/gui/help/help_window.h"

#include <QFile>
#include <QHBoxLayout>
#include <QImageReader>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace isax::gui {
namespace {

constexpr int kPictureWidth = 720;

QString manualText(const QString& path) {
    QFile file(":/manual/" + path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QString anchorOf(const QTextBlock& heading) {
    return heading.text().toLower().replace(' ', '-').remove(QRegularExpression("[^\\w-]"));
}

}  // namespace

HelpWindow::HelpWindow(const Theme& theme, QWidget* parent)
    : QDialog(parent), theme_(theme), pages_(new QListWidget), text_(new QTextBrowser) {
    setWindowTitle(tr("ISA Explorer Manual"));
    resize(1060, 680);
    pages_->setObjectName("pages");
    pages_->setAccessibleName(tr("Pages"));
    pages_->setFixedWidth(theme.px(250));
    pages_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    text_->setAccessibleName(tr("Manual"));
    text_->setFrameShape(QFrame::NoFrame);
    text_->setOpenLinks(false);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(pages_);
    layout->addWidget(text_);

    const QRegularExpression row(R"(\n\| \[([^\]]+)\]\(docs/([^)]+)\))");
    for (const QRegularExpressionMatch& match : row.globalMatch(manualText("README.md")))
        (new QListWidgetItem(match.captured(1), pages_))->setData(Qt::UserRole, match.captured(2));
    connect(pages_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item != nullptr) turnTo(item->data(Qt::UserRole).toString());
    });
    connect(text_, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        turnTo((link.path().isEmpty() ? page_ : QString()) + link.toString());
    });
    pages_->setCurrentRow(0);
}

void HelpWindow::turnTo(const QString& page) {
    const QString markdown = manualText("docs/" + page.section('#', 0, 0));
    if (markdown.isEmpty()) return;
    page_ = page.section('#', 0, 0);
    const QSignalBlocker quiet(pages_);
    pages_->setCurrentIndex(
        pages_->model()
            ->match(pages_->model()->index(0, 0), Qt::UserRole, page_, 1, Qt::MatchExactly)
            .value(0));
    text_->setFont(theme_.body);
    text_->document()->setDocumentMargin(theme_.px(22));
    if (page_.endsWith(".md")) text_->setMarkdown(markdown);
    if (!page_.endsWith(".md")) text_->setPlainText(markdown);
    dress();
    text_->moveCursor(QTextCursor::Start);
    for (QTextBlock block = text_->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 0 || anchorOf(block) != page.section('#', 1)) continue;
        text_->moveCursor(QTextCursor::End);
        text_->setTextCursor(QTextCursor(block));
    }
}

// Qt's Markdown takes no style sheet.
void HelpWindow::dress() {
    QTextDocument& document = *text_->document();
    QTextCursor whole(&document);
    whole.beginEditBlock();
    std::vector<std::pair<QTextCursor, QTextCharFormat>> changes;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat shape = block.blockFormat();
        const bool listing = shape.nonBreakableLines() || shape.hasProperty(QTextFormat::BlockCodeLanguage);
        if (shape.headingLevel() > 0) shape.setTopMargin(theme_.px(shape.headingLevel() == 1 ? 0 : 20));
        if (!listing && cursor.currentTable() == nullptr) shape.setBottomMargin(theme_.px(9));
        if (listing) shape.setBackground(theme_.canvas);
        shape.setNonBreakableLines(false);
        cursor.setBlockFormat(shape);
        for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
            QTextCharFormat format = piece.fragment().charFormat();
            if (format.isAnchor()) format.setForeground(theme_.accent);
            if (format.fontFixedPitch() || listing) format.setFont(theme_.codeSmall);
            if (format.isImageFormat()) {
                const QString name = ":/manual/docs/" + format.toImageFormat().name();
                format.setProperty(QTextFormat::ImageName, name);
                format.setProperty(QTextFormat::ImageWidth,
                                   std::min<qreal>(QImageReader(name).size().width(), kPictureWidth));
            }
            cursor.setPosition(piece.fragment().position());
            cursor.setPosition(cursor.position() + piece.fragment().length(), QTextCursor::KeepAnchor);
            changes.emplace_back(cursor, format);
        }
    }
    for (auto& [cursor, format] : changes) cursor.setCharFormat(format);
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        QTextTableFormat format = frame->frameFormat().toTableFormat();
        format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        format.setBorder(0.5);
        format.setCellSpacing(0);
        format.setTopMargin(theme_.px(8));
        format.setBorderBrush(theme_.border);
        format.setCellPadding(theme_.px(5));
        format.setBottomMargin(theme_.px(12));
        frame->setFrameFormat(format);
    }
    whole.endEditBlock();
}

void HelpWindow::applyTheme() {
    const int position = text_->verticalScrollBar()->value();
    pages_->setFixedWidth(theme_.px(250));
    turnTo(page_);
    text_->verticalScrollBar()->setValue(position);
}

}  // namespace isax::gui
