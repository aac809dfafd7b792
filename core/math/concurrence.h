#pragma once

#include "core/math/crossings.h"

namespace motionlab {

// Three or more lines that meet in one point, or three that only seem to.
struct Concurrence {
    // In ascending order.
    std::vector<int> lines;
    // Where they meet, or else where the first two do.
    ExactPoint point;
    // How far the third passes from the point along y, or along x if `isAlongX`. It is 0 if they all meet.
    Fraction gap;
    bool isAlongX = false;
};

// Of three lines taken as endless. Nothing unless they have three directions.
std::optional<Concurrence> concurrenceOf(std::span<const Line> lines, std::array<int, 3> three);

// The first few, with those that miss by less than `near` last. A point that is simply given for the lines,
// as a corner is, is none.
std::vector<Concurrence> findConcurrences(std::span<const Line> lines, std::span<const Crossing> crossings,
                                          double near);

} // namespace motionlab
