#pragma once

#include <QString>
#include <expected>

namespace isax::gui {

struct SourceFile {
    QString text;                            ///< With its line ends as "\n".
    QString lineEnd = QStringLiteral("\n");  ///< The commonest in the file.
    bool bom = false;
};

/// What is not UTF-8 text is refused, so saving loses nothing.
std::expected<SourceFile, QString> readSourceFile(const QString& path);

/// Replaces the file only once all of the text is written.
std::expected<void, QString> writeSourceFile(const QString& path, const SourceFile& source);

/// Differs once the file's contents do; empty if it cannot be read.
QString fileDigest(const QString& path);

}  // namespace isax::gui
