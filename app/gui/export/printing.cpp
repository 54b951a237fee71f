#include "app/gui/export/printing.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QTextDocument>
#include <numeric>

#include "app/gui/widgets/bit_strip.h"
#include "app/gui/widgets/painting.h"
#include "app/gui/widgets/strings.h"
#include "core/editing/annotated.h"
#include "core/input/hex.h"
#include "core/reference/table.h"

namespace isax::gui {
namespace {

/// Pixels to a point of a picture, so that it stays sharp in print.
constexpr int kSharpness = 3;

// Qt's rich text knows little CSS, so print has a sheet of its own.
constexpr const char* kPrintStyle = R"(
body { color: #1b2230; }
code, pre, .code { font-family: 'JetBrains Mono', monospace; }
h2 { font-size: large; margin-top: 22px; margin-bottom: 6px; }
pre { background-color: #f3f5f8; white-space: pre-wrap; }
table { border-collapse: collapse; margin-top: 4px; margin-bottom: 10px; }
th, td { padding: 4px 12px 4px 4px; border-bottom: 1px solid #dce0e8; }
th { color: #626d83; text-align: left; white-space: nowrap; }
td.code { white-space: nowrap; }
.quiet, .bytes { color: #626d83; }
.label { font-weight: 600; }
.badge { font-size: medium; font-weight: 400; color: #626d83; }
.callout, .changed { background-color: #ffeec5; }
.added { background-color: #d9f4e2; }
)";

QImage canvasOf(QSizeF size, const QColor& ground) {
    QImage image((size * kSharpness).toSize(), QImage::Format_RGB32);
    image.fill(ground);
    return image;
}

/// Qt's rich text cannot read inline SVG, so each diagram becomes a picture of the document's.
QString withPictures(const QString& html, QTextDocument& document) {
    QString out;
    qsizetype done = 0;
    const QRegularExpression svg("<svg .*?</svg>", QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpression families(R"((font-family="[^,"]*)[^"]*)");
    for (const QRegularExpressionMatch& match : svg.globalMatch(html)) {
        // Qt reads a list of font families as one name.
        QSvgRenderer diagram(match.captured().replace(families, "\\1").toUtf8());
        const QSize size = diagram.defaultSize();
        QImage image = canvasOf(size, Qt::white);
        QPainter painter(&image);
        diagram.render(&painter);
        painter.end();
        const QString name = QStringLiteral("diagram%1").arg(match.capturedStart());
        document.addResource(QTextDocument::ImageResource, QUrl(name), image);
        out += html.mid(done, match.capturedStart() - done);
        out += QStringLiteral(R"(<p><img src="%1" width="%2" height="%3"></p>)")
                   .arg(name)
                   .arg(size.width())
                   .arg(size.height());
        done = match.capturedEnd();
    }
    return out + html.mid(done);
}

std::string printed(const QString& title, QPageSize::PageSizeId paper, QPageLayout::Orientation orientation,
                    const std::function<void(QPdfWriter&)>& print) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter writer(&bytes);
    writer.setPageLayout({QPageSize(paper), orientation, {14, 14, 14, 14}, QPageLayout::Millimeter});
    writer.setTitle(title);
    print(writer);
    return bytes.data().toStdString();
}

/// Qt's rich text takes minutes over a table of thousands of rows, so tables are painted here.
class TablePrinter {
public:
    TablePrinter(const Table& table, QPdfWriter& writer) : table_(table), writer_(writer), painter_(&writer) {
        wrapped_.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        for (size_t column = 0; column < table.columns.size(); ++column) {
            qreal width = textWidth(theme_.strong, qt(table.columns[column]));
            for (size_t row = 0; row < table.rows.size() && width < kWidestColumn; ++row) {
                width = std::max(width, textWidth(theme_.body, qt(toText(table.rows[row][column]))));
            }
            widths_.push_back(std::min(width, kWidestColumn) + kGap);
        }
        // A wide table is printed smaller, so that no column falls off the paper.
        const qreal width = std::max(std::reduce(widths_.begin(), widths_.end()), kLeastWidth);
        const qreal scale = writer.width() / width;
        painter_.scale(scale, scale);
        page_ = {width, writer.height() / scale};
    }

    void print(const std::stop_token& stop) {
        startPage();
        for (const std::vector<isax::Cell>& row : table_.rows) {
            if (stop.stop_requested()) return;
            QStringList texts;
            for (const isax::Cell& cell : row) texts.append(qt(toText(cell)));
            const qreal height = heightOf(texts);
            if (y_ + height > page_.height()) startPage();
            if (y_ + height > page_.height())
                throw std::length_error("a row is too tall for a page; choose another format");
            paintRow(texts, height, theme_.body, theme_.text);
        }
    }

private:
    static constexpr qreal kWidestColumn = 300;
    static constexpr qreal kLeastWidth = 1300;
    static constexpr qreal kGap = 20;
    static constexpr qreal kRow = 24;

    [[nodiscard]] QRectF cellAt(qreal x, qsizetype column) const {
        return {x, y_ + 4, widths_[column] - kGap * 0.75, page_.height()};
    }

    qreal heightOf(const QStringList& texts) {
        painter_.setFont(theme_.body);
        qreal height = kRow;
        for (qsizetype column = 0; column < texts.size(); ++column) {
            if (!wraps(column, texts[column])) continue;
            height = std::max(height,
                              painter_.boundingRect(cellAt(0, column), texts[column], wrapped_).height() + 8);
        }
        return height;
    }

    [[nodiscard]] bool wraps(qsizetype column, const QString& text) const {
        return text.contains('\n') ||
               (widths_[column] >= kWidestColumn + kGap && textWidth(theme_.body, text) > kWidestColumn);
    }

    void startPage() {
        if (++pageNumber_ > 1) writer_.newPage();
        const QRectF top(0, 0, page_.width(), kRow);
        paintText(painter_, top, qt(table_.name), theme_.codeStrong, theme_.text);
        paintText(painter_, top, QString::number(pageNumber_), theme_.body, theme_.muted, Qt::AlignRight);
        y_ = 1.5 * kRow;
        QStringList headings;
        for (const std::string& column : table_.columns) headings.append(qt(column));
        paintRow(headings, kRow, theme_.strong, theme_.muted);
    }

    void paintRow(const QStringList& texts, qreal height, const QFont& font, const QColor& colour) {
        painter_.setFont(font);
        painter_.setPen(colour);
        qreal x = 0;
        for (qsizetype column = 0; column < texts.size(); x += widths_[column++]) {
            painter_.drawText(cellAt(x, column), texts[column], wrapped_);
        }
        y_ += height;
        painter_.fillRect(QRectF(0, y_, page_.width(), 0.7), theme_.border);
    }

    const Theme theme_;
    const Table& table_;
    QPdfWriter& writer_;
    QPainter painter_;
    QTextOption wrapped_;
    std::vector<qreal> widths_;
    QSizeF page_;
    qreal y_ = 0;
    int pageNumber_ = 0;
};

}  // namespace

std::string pdfOf(const std::string& html) {
    constexpr qreal kWidth = 990;  // A diagram just fits.
    QTextDocument document;
    document.setDefaultFont(Theme().body);
    document.setDefaultStyleSheet(QLatin1String(kPrintStyle));
    const QRegularExpression style("<style>.*?</style>", QRegularExpression::DotMatchesEverythingOption);
    // Inline elements can have no margins here.
    const QRegularExpression spaced(R"(<(span|code) class="(badge|bytes)\x22)");
    document.setHtml(withPictures(
        qt(html).remove(style).replace(spaced, "&nbsp;&nbsp;&nbsp;<\\1 class=\"\\2\""), document));
    return printed(document.metaInformation(QTextDocument::DocumentTitle), QPageSize::A4,
                   QPageLayout::Portrait, [&](QPdfWriter& writer) {
                       document.setPageSize({kWidth, kWidth * writer.height() / writer.width()});
                       document.print(&writer);
                   });
}

std::string pdfOf(const Table& table, const std::stop_token& stop) {
    constexpr size_t kMostOnA4 = 8;
    return printed(qt(table.name), table.columns.size() > kMostOnA4 ? QPageSize::A3 : QPageSize::A4,
                   QPageLayout::Landscape,
                   [&](QPdfWriter& writer) { TablePrinter(table, writer).print(stop); });
}

std::string pngOf(const Theme& theme, const Trace& trace) {
    const Annotated annotated = annotate(trace);
    const QString title = qt(trace.text.empty() ? trace.reason : trace.text);
    const qreal margin = theme.px(16);
    const qreal line = theme.px(22);
    const qreal width = std::max<qreal>(theme.px(960), textWidth(theme.codeStrong, title));
    const BitStrip strip(theme, annotated, {margin, margin + 2 * line}, width);
    QImage image = canvasOf({width + 2 * margin, strip.height() + 2 * (margin + line)}, theme.surface);
    QPainter painter(&image);
    painter.scale(kSharpness, kSharpness);
    const QRectF heading(margin, margin - theme.px(4), width, line);
    paintText(painter, heading, title, theme.codeStrong, theme.text);
    paintText(painter, heading.translated(0, line),
              qt(trace.isa->target().label + " · " + hexBytes(trace.bytes)), theme.codeSmall, theme.muted);
    strip.paint(painter);
    painter.end();
    QBuffer bytes;
    image.save(&bytes, "PNG");
    return bytes.data().toStdString();
}

}  // namespace isax::gui
