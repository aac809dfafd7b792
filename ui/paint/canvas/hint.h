#pragma once

#include "ui/paint/canvas/canvas.h"

namespace motionlab {

// Says what can be done here, in a bubble beside a point of the screen. `inviting` makes it the
// accent's colour.
void paintHint(Canvas& canvas, const QString& text, QPointF anchor, Vec2 side, double clearance,
               bool inviting = false);

} // namespace motionlab
