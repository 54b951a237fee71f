#include "app/gui/theme/theme.h"

#include <QFile>
#include <QPalette>

namespace isax::gui {
namespace {

QFont fontOf(bool fixed, int pixels, QFont::Weight weight = QFont::Normal) {
    QFont font(fixed ? QStringLiteral("JetBrains Mono") : QStringLiteral("Inter"));
    font.setStyleHint(fixed ? QFont::Monospace : QFont::SansSerif);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    // Both fonts would join characters: 0x19 would read as a product, and != as one sign.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

}  // namespace

Theme::Theme(bool isDark, int zoomPercent)
    : dark(isDark),
      zoom(std::clamp(zoomPercent, kLeastZoom, kMostZoom)),
      body(fontOf(false, px(13))),
      strong(fontOf(false, px(13), QFont::DemiBold)),
      small(fontOf(false, px(11))),
      label(fontOf(false, px(11), QFont::DemiBold)),
      tiny(fontOf(false, px(9), QFont::Medium)),
      code(fontOf(true, px(14))),
      codeStrong(fontOf(true, px(14), QFont::Bold)),
      codeSmall(fontOf(true, px(12))) {
    const auto pick = [&](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
    canvas = pick(0xf3f5f8, 0x12151b);
    surface = pick(0xffffff, 0x1b1f27);
    border = pick(0xdce0e8, 0x2f3542);
    text = pick(0x1b2230, 0xe4e8f0);
    muted = pick(0x626d83, 0x939db2);
    accent = pick(0x1f4fc8, 0x8ab0ff);
    accentSoft = pick(0xe4ecff, 0x25324f);
    currentLine = pick(0xf0f4fe, 0x232937);
    tints = {{{pick(0xe7eaf0, 0x2b313d), muted},
              {pick(0xdcd1fb, 0x453873), pick(0x5b34c2, 0xc3b0ff)},
              {pick(0xffdcb8, 0x623f1c), pick(0xa04e00, 0xffbb7a)},
              {pick(0xc2e4fb, 0x1d4768), pick(0x0b63a5, 0x86c9f8)},
              {pick(0xc5eed4, 0x1d4f37), pick(0x14713d, 0x86dfa9)},
              {pick(0xfbd0e3, 0x602c47), pick(0xa82763, 0xf79cc5)},
              {pick(0xbfeeea, 0x174e4e), pick(0x0b6e69, 0x7adfd8)},
              {pick(0xf5ecb4, 0x4b4520), pick(0x776300, 0xe3d272)}}};
    marks = {{{pick(0xeceef3, 0x2b313d), muted},
              {pick(0xd9f4e2, 0x1b3b2b), pick(0x146c3a, 0x74d99c)},
              {pick(0xffeec5, 0x43361a), pick(0x875800, 0xf2c464)},
              {pick(0xffe3cc, 0x4a2f1a), pick(0xa34700, 0xffab6b)},
              {pick(0xfde3e1, 0x47232a), pick(0xbb271d, 0xff8f88)}}};
}

QPalette Theme::palette() const {
    QPalette colours(surface, surface);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        colours.setColor(role, text);
        colours.setColor(QPalette::Disabled, role, muted);
    }
    colours.setColor(QPalette::Base, surface);
    colours.setColor(QPalette::AlternateBase, canvas);
    colours.setColor(QPalette::ToolTipBase, surface);
    colours.setColor(QPalette::PlaceholderText, muted);
    colours.setColor(QPalette::Highlight, QColor(dark ? 0x34497a : 0xc6d8ff));
    colours.setColor(QPalette::Link, accent);
    return colours;
}

QString Theme::styleSheet() const {
    QFile file(QStringLiteral(":/theme/style.qss"));
    if (!file.open(QIODevice::ReadOnly)) return {};
    QString sheet = QString::fromUtf8(file.readAll());
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@canvas", canvas}, {"@surface", surface}, {"@border", border},  {"@text", text},
        {"@muted", muted},   {"@accent", accent},   {"@soft", accentSoft}};
    for (const auto& [name, colour] : colours) sheet.replace(QLatin1String(name), colour.name());
    return sheet.replace(QLatin1String("@size"), QString::number(body.pixelSize()) + "px")
        .replace(QLatin1String("@pill"), QString::number(px(11)) + "px")
        .replace(QLatin1String("@line"), QString::number(px(22)) + "px");
}

}  // namespace isax::gui
