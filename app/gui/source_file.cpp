#include "app/gui/source_file.h"

#include <QFile>
#include <QSaveFile>
#include <QStringDecoder>

namespace isax::gui {

tl::expected<QString, QString> readSourceFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) return tl::unexpected(file.errorString());
    QStringDecoder decoder(QStringDecoder::Utf8);
    QString text = decoder(file.readAll());
    if (decoder.hasError() || text.contains(QChar::Null))
        return tl::unexpected(QFile::tr("it is not UTF-8 text"));
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

tl::expected<void, QString> writeSourceFile(const QString& path, const QString& text) {
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(text.toUtf8()) >= 0 && file.commit()) return {};
    return tl::unexpected(file.errorString());
}

}  // namespace isax::gui
