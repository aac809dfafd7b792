#pragma once

#include "core/math/vec.h"

#include <optional>

namespace motionlab {

struct Ball {
    Vec2 pos;
    Vec2 vel;
    double radius = 1;
    // Above zero.
    double mass = 1;

    bool operator==(const Ball&) const = default;
};

// Puts a ball that is past a side of the stage against that side, and sends it back with `bounce` of its
// speed.
void keepInBox(Ball& ball, Vec2 stage, double bounce);

// Moves the ball by its velocity, and keeps it in the box.
void moveInBox(Ball& ball, Vec2 stage, double bounce);

// If the two overlap, parts them about their centre of mass, and if they are also closing, bounces them
// along the line of their centres as they are now. Tells whether they bounced.
bool collide(Ball& a, Ball& b, double bounce);

// How many frames ago the two ran into each other, if they did while they flew straight for the last
// `longest`. It is `longest` if they overlapped by then, and were still closing.
std::optional<double> timeSinceTouch(const Ball& a, const Ball& b, double longest);

// Bounces them where they were `ago` frames back, and lets them fly on from there.
void bounceEarlier(Ball& a, Ball& b, double bounce, double ago);

} // namespace motionlab
