#pragma once

#include "core/math/vec.h"

#include <QColor>

#include <span>

class QPainter;

namespace motionlab {

// In the painter's coordinates. The colour carries the alpha, as QColor::rgba() gives it.
struct Disc {
    Vec2 centre;
    double radius = 0;
    QRgb colour = 0;
};

// The alpha is held to 0..1.
QRgb discColour(QRgb colour, double alpha);

// The hue is any number of degrees; saturation and value are 0..1, as for QColor::fromHsvF().
QRgb discColourOfHue(double hue, double alpha, double saturation = 0.75, double value = 0.95);

// Paints the discs in order, as an antialiased drawEllipse() each would, but several times as fast
// when there are many. SVG and PDF get real ellipses. Discs that are not finite are left out.
void paintDiscs(QPainter& painter, std::span<const Disc> discs);

} // namespace motionlab
