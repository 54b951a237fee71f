#pragma once

#include <QString>
#include <tl/expected.hpp>

namespace isax::gui {

/// The text of a file, with its line ends as "\n". What is not UTF-8 text is refused, so saving loses
/// nothing.
tl::expected<QString, QString> readSourceFile(const QString& path);

/// Replaces the file only once all of the text is written.
tl::expected<void, QString> writeSourceFile(const QString& path, const QString& text);

}  // namespace isax::gui
