#pragma once

#include "ui/paint/shapes/shape.h"

namespace motionlab {

// Those of `sections` that the step shows, each over its twin in the activity's ghost.
void paintShapes(Canvas& canvas, const Subject& subject, std::span<const Section> sections);

// Where the rule lets something be picked up.
struct GrabArea {
    Vec2 centre;
    double radius = 0;
    bool held = false;
};
std::vector<GrabArea> grabAreas(const Subject& subject);

} // namespace motionlab
