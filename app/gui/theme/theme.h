#pragma once

#include <QColor>
#include <QFont>
#include <array>

#include "core/editing/cues.h"

class QPalette;

namespace isax::gui {

/// A background with the colour of the text that stands on it.
struct Swatch {
    QColor fill;
    QColor ink;
};

/// Every colour, font and size of the program. The window owns one, and its widgets refer to it.
struct Theme {
    static constexpr int kLeastZoom = 70;
    static constexpr int kMostZoom = 200;

    explicit Theme(bool isDark = false, int zoomPercent = 100);

    /// A length that follows the zoom.
    [[nodiscard]] int px(int length) const { return (length * zoom + 50) / 100; }
    [[nodiscard]] const Swatch& of(Tint tint) const { return tints[static_cast<size_t>(tint)]; }
    [[nodiscard]] const Swatch& of(Mark mark) const { return marks[static_cast<size_t>(mark)]; }
    [[nodiscard]] QPalette palette() const;
    [[nodiscard]] QString styleSheet() const;

    bool dark;
    int zoom;

    QColor canvas;   ///< Behind the cards.
    QColor surface;  ///< Cards, bars and the editor.
    QColor border;
    QColor text;
    QColor muted;
    QColor accent;
    QColor accentSoft;
    QColor currentLine;
    std::array<Swatch, kTintCount> tints;
    std::array<Swatch, kMarkCount> marks;

    QFont body;
    QFont strong;
    QFont small;
    QFont label;  ///< Small and strong.
    QFont tiny;
    QFont code;
    QFont codeStrong;
    QFont codeSmall;
};

}  // namespace isax::gui
