#include "app/gui/export/printing.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QTextDocument>

#include "app/gui/widgets/bit_strip.h"
#include "app/gui/widgets/painting.h"
#include "app/gui/widgets/strings.h"
#include "core/editing/annotated.h"
#include "core/input/hex.h"

namespace isax::gui {
namespace {

/// Pixels to a point of a picture, so that it stays sharp in print.
constexpr int kSharpness = 3;

// Qt's rich text knows little CSS, so print has a sheet of its own.
constexpr const char* kPrintStyle = R"(
body { color: #1b2230; }
code, pre, .code { font-family: 'JetBrains Mono', monospace; }
h1 { font-size: x-large; }
h2 { font-size: large; margin-top: 22px; margin-bottom: 6px; }
pre { background-color: #f3f5f8; white-space: pre-wrap; }
table { border-collapse: collapse; margin-top: 4px; margin-bottom: 10px; }
th, td { padding: 4px 12px 4px 4px; border-bottom: 1px solid #dce0e8; }
th { color: #626d83; text-align: left; white-space: nowrap; }
td.code { white-space: nowrap; }
.quiet, .bytes { color: #626d83; }
.label { font-weight: 600; }
.badge { font-size: 13px; font-weight: 400; color: #626d83; background-color: #eceef3; }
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
    for (const QRegularExpressionMatch& match : svg.globalMatch(html)) {
        QSvgRenderer diagram(match.captured().toUtf8());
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

}  // namespace

std::string pdfOf(const std::string& html, QPageLayout::Orientation orientation) {
    constexpr int kShortSide = 990;  // A diagram just fits.
    constexpr qreal kMargin = 14;
    QTextDocument document;
    document.setDefaultFont(Theme().body);
    document.setDefaultStyleSheet(QLatin1String(kPrintStyle));
    const QRegularExpression style("<style>.*?</style>", QRegularExpression::DotMatchesEverythingOption);
    document.setHtml(withPictures(qt(html).remove(style), document));

    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter writer(&bytes);
    writer.setPageLayout({QPageSize(QPageSize::A4),
                          orientation,
                          {kMargin, kMargin, kMargin, kMargin},
                          QPageLayout::Millimeter});
    writer.setTitle(document.metaInformation(QTextDocument::DocumentTitle));
    const QSizeF paper(writer.width(), writer.height());
    document.setPageSize(paper.scaled(kShortSide, kShortSide, Qt::KeepAspectRatioByExpanding));
    // A table that is too wide is printed smaller, so that no column falls off the paper.
    if (const qreal width = document.size().width(); width > document.pageSize().width()) {
        document.setPageSize(paper * (width / paper.width()));
    }
    document.print(&writer);
    return bytes.data().toStdString();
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
