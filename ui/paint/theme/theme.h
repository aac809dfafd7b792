#pragma once

#include "core/lesson/tint.h"

#include <QColor>
#include <QFont>

#include <functional>

class QObject;

namespace motionlab {

enum class ThemeKind { Light, Dark, HighContrast };
inline constexpr std::array<std::string_view, 3> themeNames{"light", "dark", "high-contrast"};

// The one palette. Every text colour and every tint but Faint and Paper reads at 4.5:1 or better on
// window, panel, stage and selection.
struct Palette {
    QColor window;
    QColor panel;
    QColor stage;
    QColor border;
    // A control's edge, at 3:1 or better on window, panel and selection.
    QColor outline;
    QColor selection;
    QColor text;
    QColor mutedText;
    QColor accent;
    QColor onAccent;
    QColor good;
    QColor bad;
    std::array<QColor, tintNames.size()> tints;

    [[nodiscard]] const QColor& tint(Tint tint) const { return tints[static_cast<std::size_t>(tint)]; }
};

const Palette& paletteOf(ThemeKind kind);
// With a breath of that colour in the stage, too little to change how anything reads on it.
Palette withStageIn(Palette palette, Tint tint);

struct Theme {
    ThemeKind kind = ThemeKind::Light;
    // 1 to 2.
    double textScale = 1;

    bool operator==(const Theme&) const = default;
};

const Theme& theme();
const Palette& colours();
void setTheme(const Theme& theme);

// Calls `restyle` now, and after each change of theme for as long as `owner` lives.
void onThemeChange(QObject* owner, const std::function<void()>& restyle);

// Sized in pixels; 1 is body text at the user's text size.
QFont textFont(double relativeSize = 1, bool bold = false);
QFont codeFont(double relativeSize = 1);

// A sketch's line and its shapes are lit in this, whatever the theme and the sketch's own colours.
inline constexpr QColor pointingColour(255, 196, 0);

QColor withAlpha(QColor colour, double alpha);

// The one spacing scale, in pixels.
namespace spacing {
inline constexpr int tight = 4;
inline constexpr int normal = 8;
inline constexpr int wide = 12;
inline constexpr int loose = 20;
} // namespace spacing

} // namespace motionlab
