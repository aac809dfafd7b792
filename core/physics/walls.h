#pragma once

#include "core/math/line.h"

#include <optional>
#include <span>

// A wall is a segment, ray or line, solid from both faces. One whose two points are equal is a post.
namespace motionlab {

// A wall in the form that the tests against it use: the points start + s * along, s from `first` to `last`.
struct Wall {
    Vec2 start;
    // Of length 1, also for a post.
    Vec2 along;
    double first = 0;
    double last = 0;
};

using Walls = std::vector<Wall>;

Wall makeWall(Vec2 a, Vec2 b, LineKind kind = LineKind::Segment);

// The lines, then the four sides of a stage of that size.
Walls stageWalls(const Lines& lines, Vec2 size);

Vec2 nearestPoint(Vec2 point, const Wall& wall);
Vec2 nearestOnSegment(Vec2 point, Vec2 a, Vec2 b);
// Of length 1, from the nearest wall towards the point; zero on a wall.
Vec2 awayFromNearest(Vec2 point, std::span<const Wall> walls);

struct RayHit {
    double distance = 0;
    Vec2 point;
    // Of length 1, on the side that the ray came from. In a corner, where a reflection off one wall would
    // pass through another, it points back along the ray.
    Vec2 normal;
    std::size_t wall = 0;
};

// The nearest hit. A wall that the ray starts on, or runs along, is not hit, so that a reflected ray
// can start where the last one ended. The direction may have any length; a zero one hits nothing.
std::optional<RayHit> castRay(Vec2 from, Vec2 direction, std::span<const Wall> walls);

} // namespace motionlab
