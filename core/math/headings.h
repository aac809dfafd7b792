#pragma once

#include "core/math/line.h"

#include <span>

namespace motionlab {

// Which way a ray or line runs.
struct Heading {
    // Among the lines.
    int index = 0;
    // It rises with the angle, from 0 up to half a turn. Lines of one rank are exactly parallel, or are a few
    // rays
    // that very nearly are.
    int rank = 0;
    // A unit vector at that angle, to within `angleError`; the same one for exactly parallel lines.
    Vec2 unit;
    // Whether the line runs against it.
    bool isBackwards = false;
    // Lines of one rank can meet only if this is equal, but for rounding: cross(unit, start), or 0 for those
    // few rays.
    double offset = 0;
    Vec2 start;

    static constexpr double angleError = 1e-10;

    // More than a product can be out by, of a unit vector and a gap of that size near that point.
    static double doubtOf(double gap, Vec2 point) {
        return 4 * angleError * gap + 1e-14 * (std::abs(point.x) + std::abs(point.y)) + 1e-290;
    }
};

// Of those lines, which must have a direction; ordered by rank, and then offset.
std::vector<Heading> headingsOf(std::span<const Line> lines, std::span<const int> which);

} // namespace motionlab
