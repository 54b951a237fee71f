#pragma once

#include <cxxabi.h>

#include <QRegularExpression>
#include <cstdlib>
#include <memory>

#include "app/gui/widgets/strings.h"

namespace isax::gui {

/// A C++ symbol as its source has it; any other as it is.
inline QString readableName(std::string_view symbol) {
    if (!symbol.starts_with("_Z")) return qt(symbol);
    const std::unique_ptr<char, decltype(&std::free)> name(
        abi::__cxa_demangle(std::string(symbol).c_str(), nullptr, nullptr, nullptr), &std::free);
    return name ? qt(name.get()) : qt(symbol);
}

/// The same from its own name on, for a narrow list in which the namespaces would all look alike.
inline QString shortName(std::string_view symbol) {
    const QString name = readableName(symbol);
    const qsizetype end = name.indexOf(QRegularExpression(QStringLiteral("\\w[<(]")));
    const qsizetype scope = end < 0 ? -1 : name.lastIndexOf(QStringLiteral("::"), end);
    return scope < 0 ? name : name.mid(scope + 2);
}

}  // namespace isax::gui
