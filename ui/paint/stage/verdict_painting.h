#pragma once

#include "ui/paint/canvas/canvas.h"

namespace motionlab {

// Shows on the stage where two lines meet, or why they do not.
void paintVerdict(Canvas& canvas, const Lines& lines, std::array<int, 2> pair);

// An open arrowhead with its tip at a place on the screen.
void paintChevron(Canvas& canvas, QPointF tip, Vec2 direction, const QColor& colour);

} // namespace motionlab
