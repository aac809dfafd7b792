#include "core/physics/walls.h"

#include <algorithm>
#include <limits>

namespace motionlab {
namespace {

// Rounding must not let a ray slip through the joint of two walls, or hit the wall that it has just left.
constexpr double rayMargin = 1e-7;

} // namespace

Wall makeWall(Vec2 a, Vec2 b, LineKind kind) {
    constexpr double endless = std::numeric_limits<double>::infinity();
    const double size = length(b - a);
    if (size == 0)
        return {a, {1, 0}, 0, 0};
    return {a, (b - a) / size, kind == LineKind::Line ? -endless : 0,
            kind == LineKind::Segment ? size : endless};
}

Walls stageWalls(const Lines& lines, Vec2 size) {
    Walls walls;
    walls.reserve(lines.size() + 4);
    for (const Line& line : lines)
        walls.push_back(makeWall(line.a, line.b, line.kind));
    walls.push_back(makeWall({0, 0}, {size.x, 0}));
    walls.push_back(makeWall({size.x, 0}, size));
    walls.push_back(makeWall(size, {0, size.y}));
    walls.push_back(makeWall({0, size.y}, {0, 0}));
    return walls;
}

Vec2 nearestPoint(Vec2 point, const Wall& wall) {
    return wall.start + wall.along * std::clamp(dot(point - wall.start, wall.along), wall.first, wall.last);
}

// Not through makeWall(), whose square root would make whole numbers come out as 4.999999999999999.
Vec2 nearestOnSegment(Vec2 point, Vec2 a, Vec2 b) {
    const Vec2 along = b - a;
    const double reach = dot(point - a, along);
    if (reach <= 0)
        return a;
    return reach >= dot(along, along) ? b : a + along * reach / dot(along, along);
}

Vec2 awayFromNearest(Vec2 point, std::span<const Wall> walls) {
    std::optional<Vec2> shortest;
    for (const Wall& wall : walls) {
        const Vec2 away = point - nearestPoint(point, wall);
        if (!shortest || dot(away, away) < dot(*shortest, *shortest))
            shortest = away;
    }
    return normalize(shortest.value_or(Vec2{}));
}

std::optional<RayHit> castRay(Vec2 from, Vec2 direction, std::span<const Wall> walls) {
    const Vec2 heading = normalize(direction);
    std::optional<RayHit> nearest;
    for (std::size_t i = 0; i < walls.size(); ++i) {
        const Wall& wall = walls[i];
        const Vec2 toWall = wall.start - from;
        const double turn = cross(heading, wall.along);
        const double gap = cross(toWall, wall.along);
        if (turn == 0 || std::abs(gap) < rayMargin || wall.first == wall.last)
            continue;
        const double distance = gap / turn;
        const double s = cross(toWall, heading) / turn;
        if (distance > 0 && s >= wall.first - rayMargin && s <= wall.last + rayMargin &&
            (!nearest || distance < nearest->distance))
            nearest = RayHit{distance, from + heading * distance,
                             perpendicular(wall.along) * (turn > 0 ? 1.0 : -1.0), i};
    }
    return nearest;
}

} // namespace motionlab
