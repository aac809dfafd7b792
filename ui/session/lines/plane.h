#pragma once

#include "core/lesson/lesson.h"
#include "core/math/intersection.h"

// Plain geometry for looking at lines and pointing at them. Verdicts never depend on it.
namespace motionlab {

// The smallest of 1, 2 or 5 times a power of ten that is at least `least`.
double roundStep(double least);

// Magnified about a point that stays where it is, as far as coordinates have digits for.
Box zoomedBox(const Box& box, double factor, Vec2 about);

// Around the lines' given points, larger by that share of their extent. There must be a line.
Box boxAround(const Lines& lines, double share = 0.25);

Vec2 nearestOn(const Line& line, Vec2 point);

// What an overlap of `first` with another line consists of.
Line sharedPart(const Line& first, const Intersection& overlap);

} // namespace motionlab
