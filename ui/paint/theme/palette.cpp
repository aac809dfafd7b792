#include "ui/paint/theme/theme.h"

namespace motionlab {

// The hues follow Okabe and Ito's set, which colour-blind eyes can tell apart, made darker or lighter
// until they also read as text. Tints are in the order of the Tint enum.
const Palette& paletteOf(ThemeKind kind) {
    static const Palette light{.window = QRgb{0xEEF1F6},
                               .panel = QRgb{0xFFFFFF},
                               .stage = QRgb{0xFCFDFF},
                               .border = QRgb{0xCDD4E0},
                               .outline = QRgb{0x778399},
                               .selection = QRgb{0xE3EDFC},
                               .text = QRgb{0x18202F},
                               .mutedText = QRgb{0x535E72},
                               .accent = QRgb{0x1759C4},
                               .onAccent = QRgb{0xFFFFFF},
                               .good = QRgb{0x086B45},
                               .bad = QRgb{0xB81D2A},
                               .tints = {QRgb{0x18202F}, QRgb{0x535E72}, QRgb{0xD5DBE6}, QRgb{0xFFFFFF},
                                         QRgb{0x44506A}, QRgb{0x0A62C2}, QRgb{0xB44500}, QRgb{0x9330A8},
                                         QRgb{0x08734C}, QRgb{0x006E86}, QRgb{0x806000}, QRgb{0xC0182F}}};
    static const Palette dark{.window = QRgb{0x11151E},
                              .panel = QRgb{0x1B212E},
                              .stage = QRgb{0x141A26},
                              .border = QRgb{0x38435A},
                              .outline = QRgb{0x7785A1},
                              .selection = QRgb{0x263553},
                              .text = QRgb{0xEAEEF6},
                              .mutedText = QRgb{0xA6B1C5},
                              .accent = QRgb{0x7DB4FF},
                              .onAccent = QRgb{0x0C1322},
                              .good = QRgb{0x5FD9A3},
                              .bad = QRgb{0xFF9494},
                              .tints = {QRgb{0xEAEEF6}, QRgb{0xA6B1C5}, QRgb{0x333D52}, QRgb{0x1B212E},
                                        QRgb{0x9EACC8}, QRgb{0x6CB4FF}, QRgb{0xFFA257}, QRgb{0xE09BF2},
                                        QRgb{0x54D6A0}, QRgb{0x58D5EB}, QRgb{0xF0D550}, QRgb{0xFF8D96}}};
    static const Palette highContrast{.window = QRgb{0x000000},
                                      .panel = QRgb{0x000000},
                                      .stage = QRgb{0x000000},
                                      .border = QRgb{0xFFFFFF},
                                      .outline = QRgb{0xFFFFFF},
                                      .selection = QRgb{0x16306B},
                                      .text = QRgb{0xFFFFFF},
                                      .mutedText = QRgb{0xE4E4E4},
                                      .accent = QRgb{0xFFE600},
                                      .onAccent = QRgb{0x000000},
                                      .good = QRgb{0x66FFB0},
                                      .bad = QRgb{0xFFA8A8},
                                      .tints = {QRgb{0xFFFFFF}, QRgb{0xDDDDDD}, QRgb{0x5C5C5C},
                                                QRgb{0x000000}, QRgb{0xFFFFFF}, QRgb{0x80C8FF},
                                                QRgb{0xFFB061}, QRgb{0xF5ADFF}, QRgb{0x5CFFB0},
                                                QRgb{0x4DF3FF}, QRgb{0xFFEE33}, QRgb{0xFF9C9C}}};
    return kind == ThemeKind::Light ? light : kind == ThemeKind::Dark ? dark : highContrast;
}

Palette withStageIn(Palette palette, Tint tint) {
    const float hue = palette.tint(tint).hslHueF();
    if (palette.stage.lightness() > 128)
        palette.stage = QColor::fromHslF(hue, 0.9F, 0.965F).toRgb();
    else if (palette.stage.lightness() > 0)
        palette.stage = QColor::fromHslF(hue, 0.3F, 0.1F).toRgb();
    return palette;
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return colour;
}

} // namespace motionlab
