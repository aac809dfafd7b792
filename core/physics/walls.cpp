#include "core/physics/walls.h"

#include "core/physics/response.h"

#include <algorithm>
#include <limits>

namespace motionlab {
namespace {

// Rounding must not let a ray hit the wall that it has just left.
constexpr double rayMargin = 1e-7;

bool isWithin(double distance, Vec2 point, const Wall& wall) {
    return std::abs(cross(point - wall.start, wall.along)) < distance &&
           length(point - nearestPoint(point, wall)) < distance;
}

Vec2 normalFacing(Vec2 heading, const Wall& wall) {
    return perpendicular(wall.along) * (cross(heading, wall.along) > 0 ? 1.0 : -1.0);
}

// The wall counts as not there if the ray starts within `margin` of its line.
std::optional<double> distanceTo(const Wall& wall, Vec2 from, Vec2 heading, double margin) {
    const Vec2 toWall = wall.start - from;
    const double turn = cross(heading, wall.along);
    const double gap = cross(toWall, wall.along);
    if (turn == 0 || std::abs(gap) < margin || wall.first == wall.last)
        return std::nullopt;
    const double distance = gap / turn;
    const double s = cross(toWall, heading) / turn;
    // Nor must rounding let it slip through the joint of two walls.
    const double slack = margin * 1e-5 * (distance + std::abs(s));
    const bool hits = distance > 0 && s >= wall.first - slack && s <= wall.last + slack;
    return hits ? std::optional(distance) : std::nullopt;
}

// A second wall at the hit that the reflected ray would cross or graze. The next ray starts too near to
// see it, or ends on it before it is clear of the first.
const Wall* wallInTheWay(const RayHit& hit, Vec2 heading, std::span<const Wall> walls) {
    const double near = 4 * rayMargin / std::abs(dot(heading, hit.normal));
    const Vec2 onward = reflect(heading, hit.normal);
    const Vec2 justBefore = hit.point - heading * (rayMargin / 10);
    for (const Wall& wall : walls) {
        if (&wall != &walls[hit.wall] && isWithin(near, hit.point, wall) &&
            (distanceTo(wall, justBefore, onward, 0) || isWithin(near, hit.point + onward / 100, wall) ||
             isWithin(near, hit.point - heading / 100, wall)))
            return &wall;
    }
    return nullptr;
}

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
        // Beside a wall, the difference of two near points would be mostly rounding error.
        const double s = dot(point - wall.start, wall.along);
        const Vec2 away = s > wall.first && s < wall.last
                              ? perpendicular(wall.along) * cross(wall.along, point - wall.start)
                              : point - nearestPoint(point, wall);
        if (!shortest || dot(away, away) < dot(*shortest, *shortest))
            shortest = away;
    }
    return normalize(shortest.value_or(Vec2{}));
}

std::optional<RayHit> castRay(Vec2 from, Vec2 direction, std::span<const Wall> walls) {
    const Vec2 heading = normalize(direction);
    std::optional<RayHit> nearest;
    for (std::size_t i = 0; i < walls.size(); ++i) {
        const auto distance = distanceTo(walls[i], from, heading, rayMargin);
        if (distance && (!nearest || *distance < nearest->distance))
            nearest = RayHit{*distance, from + heading * *distance, normalFacing(heading, walls[i]), i};
    }
    if (!nearest)
        return nearest;
    // At a corner the other wall may serve as the mirror. If neither does, the ray goes back as it came.
    if (const Wall* other = wallInTheWay(*nearest, heading, walls)) {
        const RayHit onOther{nearest->distance, nearest->point, normalFacing(heading, *other),
                             static_cast<std::size_t>(other - walls.data())};
        if (isWithin(2 * rayMargin, onOther.point, *other) && !wallInTheWay(onOther, heading, walls))
            return onOther;
        nearest->normal = -heading;
    }
    return nearest;
}

} // namespace motionlab
