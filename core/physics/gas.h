#pragma once

#include "core/physics/ball.h"

#include <cstddef>
#include <limits>
#include <span>
#include <utility>
#include <vector>

namespace motionlab {

struct GasResult {
    int bounces = 0;
    // How many pairs were tested, as a measure of the work.
    std::size_t tests = 0;
};

// Bounces each two balls that overlap at the moment when they touched, up to a frame back, and parts them.
// The order depends only on the balls. It gives up if it would have to test more than `mostTests` pairs.
GasResult collideAll(std::span<Ball> balls, Vec2 stage, double bounce,
                     std::size_t mostTests = std::numeric_limits<std::size_t>::max());

// What the balls' places and velocities do not tell of their last move.
struct GasMove {
    Vec2 stage;
    double bounce = 1;
    // The balls that a side stopped, by index, as they would be without it.
    std::vector<std::pair<std::size_t, Ball>> stopped;
};

// Calls moveInBox() for each.
GasMove moveAll(std::span<Ball> balls, Vec2 stage, double bounce);

// As collideAll(), but also for balls that passed through each other in that move, unless following them
// would take too many tests. All end inside the box.
GasResult collideAfter(const GasMove& move, std::span<Ball> balls, double bounce,
                       std::size_t mostTests = std::numeric_limits<std::size_t>::max());

} // namespace motionlab
