#pragma once

#include "core/physics/ball.h"

#include <cstddef>
#include <limits>
#include <span>

namespace motionlab {

struct GasResult {
    int bounces = 0;
    // How many pairs were tested, as a measure of the work.
    std::size_t tests = 0;
};

// Calls collide() for each two balls that overlap at the start, in an order that depends only on the
// balls. A grid over the stage finds them, so the cost grows with the number of balls and not with
// its square, unless they are heaped up. It gives up once it has tested more than `mostTests` pairs.
GasResult collideAll(std::span<Ball> balls, Vec2 stage, double bounce,
                     std::size_t mostTests = std::numeric_limits<std::size_t>::max());

} // namespace motionlab
