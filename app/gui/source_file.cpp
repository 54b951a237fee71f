#include "app/gui/source_file.h"

#include <QCryptographicHash>
#include <QFile>
#include <QSaveFile>
#include <QStringDecoder>

namespace isax::gui {
namespace {

constexpr const char* kBom = "\xef\xbb\xbf";

QString commonestLineEnd(const QByteArray& bytes) {
    const qsizetype pairs = bytes.count("\r\n");
    const qsizetype feeds = bytes.count('\n') - pairs;
    const qsizetype returns = bytes.count('\r') - pairs;
    if (feeds >= std::max(pairs, returns)) return "\n";
    return pairs >= returns ? "\r\n" : "\r";
}

}  // namespace

std::expected<SourceFile, QString> readSourceFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) return std::unexpected(file.errorString());
    const QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError) return std::unexpected(file.errorString());
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar::Null))
        return std::unexpected(QFile::tr("it is not UTF-8 text"));
    return SourceFile{text.replace("\r\n", "\n").replace('\r', '\n'), commonestLineEnd(bytes),
                      bytes.startsWith(kBom)};
}

std::expected<void, QString> writeSourceFile(const QString& path, const SourceFile& source) {
    const QByteArray bytes =
        (source.bom ? kBom : "") + source.text.toUtf8().replace('\n', source.lineEnd.toUtf8());
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) >= 0 && file.commit()) return {};
    return std::unexpected(file.errorString());
}

QString fileDigest(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result().toHex() : QString();
}

}  // namespace isax::gui
