#pragma once

#include "core/math/random.h"
#include "core/physics/gas.h"

#include <vector>

// Shared by the gas's test and its benchmark.
namespace motionlab::test {

struct Gas {
    Vec2 box;
    std::vector<Ball> balls;

    void step() { collideAfter(moveAll(balls, box, 1), balls, 1); }
};

// A square of equal balls that fill a quarter of their box, each moving less than its radius a step.
inline Gas quarterFullGas(int perSide, double radius) {
    const double spacing = radius * std::sqrt(4 * std::numbers::pi);
    Gas gas{Vec2{spacing, spacing} * perSide};
    Random random(9);
    for (int row = 0; row < perSide; ++row) {
        for (int column = 0; column < perSide; ++column)
            gas.balls.push_back({Vec2{column + 0.5, row + 0.5} * spacing,
                                 Vec2{random.between(-0.3, 0.3), random.between(-0.3, 0.3)} * radius,
                                 radius});
    }
    return gas;
}

inline double kineticEnergy(std::span<const Ball> balls) {
    double energy = 0;
    for (const Ball& ball : balls)
        energy += ball.mass * dot(ball.vel, ball.vel) / 2;
    return energy;
}

} // namespace motionlab::test
