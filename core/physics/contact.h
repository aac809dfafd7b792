#pragma once

#include "core/physics/walls.h"

// A circle against walls: where it touches them now, and when it next will.
namespace motionlab {

// A circle this close to a wall touches it. Far above rounding errors, and far below a pixel.
constexpr double touchingGap = 1e-6;

struct Contact {
    // Of length 1, from the wall towards the circle's centre.
    Vec2 normal;
    // How far the circle is into the wall.
    double depth = 0;
};

std::optional<Contact> contactWith(Vec2 centre, double radius, const Wall& wall);

// How much of `move` a circle that is clear of the wall makes before it touches, if it does within it.
std::optional<double> timeOfImpact(Vec2 centre, double radius, Vec2 move, const Wall& wall);

// The same against many walls, or 1 if it touches none. A wall that it touches already counts only if
// the move goes into it. A point counts as a circle of radius `touchingGap`.
double timeToFirstWall(Vec2 centre, double radius, Vec2 move, std::span<const Wall> walls);

// The velocity nearest to the given one that goes into none of the contacts.
Vec2 slideAlongAll(Vec2 velocity, std::span<const Contact> contacts);

} // namespace motionlab
