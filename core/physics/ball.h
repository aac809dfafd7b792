#pragma once

#include "core/math/vec.h"

namespace motionlab {

struct Ball {
    Vec2 pos;
    Vec2 vel;
    double radius = 1;
    // Above zero.
    double mass = 1;

    bool operator==(const Ball&) const = default;
};

// Moves the ball by its velocity. If it is then past a side of the stage, puts it against that side
// and sends it back with `bounce` of its speed.
void moveInBox(Ball& ball, Vec2 stage, double bounce);

// If the two overlap, parts them about their centre of mass, and if they are also closing, bounces them
// along the line of their centres. Tells whether they bounced.
bool collide(Ball& a, Ball& b, double bounce);

} // namespace motionlab
