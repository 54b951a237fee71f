#pragma once

#include <QString>
#include <string>
#include <string_view>

namespace isax::gui {

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// The core counts UTF-8 bytes and Qt counts UTF-16 units.
inline int toColumn(std::string_view line, size_t offset) {
    return static_cast<int>(qt(line.substr(0, offset)).size());
}

inline uint32_t toOffset(const QString& line, int column) {
    return static_cast<uint32_t>(QStringView(line).left(column).toUtf8().size());
}

/// For a tooltip or message box, which would otherwise read a user's text as markup. It also lets long text
/// wrap.
inline QString asRichText(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

inline QString capitalized(QString text) {
    if (!text.isEmpty()) text[0] = text[0].toUpper();
    return text;
}

/// For a button, which would read an ampersand as a shortcut.
inline QString asButtonText(std::string_view label) {
    return capitalized(qt(label)).replace('&', "&&");
}

/// What the mouse or the keyboard is on.
struct Pointed {
    std::string key;  ///< A Part's key; empty for nothing.
    QString explanation;
};

}  // namespace isax::gui
