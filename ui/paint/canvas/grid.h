#pragma once

#include "ui/paint/canvas/canvas.h"

namespace motionlab {

// The smallest of 1, 2, 5, 10, 20... (or 0.5, 0.2...) whose lines are far enough apart to be numbered.
double gridStep(const Viewport& viewport, double unit);

// Lines every `step` (0 chooses one) and the axes, with their numbers kept in view.
void paintGrid(Canvas& canvas, double step = 0, bool numbered = true);

} // namespace motionlab
