#pragma once

#include "core/math/line.h"
#include "core/physics/ball.h"

namespace motionlab {

struct SweepSettings {
    Vec2 stage;
    // The share of its speed into a wall that the ball keeps. With 0 it slides.
    double bounce = 1;
    // What the caller adds to the velocity's y before each frame. The sweep does not add it, but must
    // know it to tell a ball that lies on a wall from one that bounces off it.
    double gravity = 0;
    // The share of its speed that the ball keeps in a frame of sliding.
    double friction = 0.98;
};

struct SweepResult {
    Vec2 pos;
    Vec2 vel;
    int bounces = 0;
    // The normal of the last wall that it bounced off or slid along, or zero.
    Vec2 normal;
    // How many times a wall was tested, as a measure of the work.
    std::size_t tests = 0;
};

// Moves the ball through one frame among the lines and the stage's sides, testing its whole path. A ball
// that starts in a wall is first pushed out on the side that its centre is on.
SweepResult sweep(const Ball& ball, const Lines& lines, const SweepSettings& settings);

} // namespace motionlab
