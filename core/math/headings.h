#pragma once

#include "core/math/line.h"

#include <span>

namespace motionlab {

// Which way a ray or line runs.
struct Heading {
    // Among the lines.
    int index = 0;
    // Equal for exactly parallel lines, and rising with the angle from 0 up to half a turn.
    int rank = 0;
    // A unit vector at that angle, to within `angleError`; the same one for all of a rank.
    Vec2 unit;
    // Whether the line runs against it.
    bool isBackwards = false;
    // cross(unit, start)
    double offset = 0;
    Vec2 start;

    static constexpr double angleError = 1e-10;
};

// Of those lines, which must have a direction; ordered by rank, and then offset.
std::vector<Heading> headingsOf(std::span<const Line> lines, std::span<const int> which);

} // namespace motionlab
