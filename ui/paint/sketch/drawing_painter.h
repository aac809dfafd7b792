#pragma once

#include "core/drawing/drawing.h"

#include <QFont>
#include <QImage>
#include <QPainterPath>

namespace motionlab {

// Shares its pixels.
QImage imageOver(const drawing::Bitmap& bitmap);
// The system's nearest, at the size that `sketchFontScale` times the wanted one gives.
QFont sketchFont(const drawing::Font& font);
double sketchFontScale(const drawing::Font& font);

// The commands, over what the bitmap holds.
void paintCommands(const drawing::Drawing& drawing, drawing::Bitmap& bitmap);
// All of it, with transparent parts left so.
drawing::Bitmap bitmapOf(const drawing::Drawing& drawing);
// All of it, as shapes and text for SVG and PDF. What those cannot blend is given as pixels.
void paintDrawing(QPainter& painter, const drawing::Drawing& drawing);

// Enlarged, as far as it is still shapes: pixels keep their size. The bitmap's room is used again.
void paintEnlarged(const drawing::Drawing& drawing, double scale, drawing::Bitmap& bitmap);
// On white, at its own size.
QImage opaqueImageOf(const drawing::Drawing& drawing);

// In the canvas's coordinates. For a text or an image, it is the box.
QPainterPath outlineOf(const drawing::Drawing& drawing, const drawing::Command& command);
QTransform transformOf(const drawing::Matrix& matrix);

} // namespace motionlab
