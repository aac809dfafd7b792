#include "ui/session/lines/snapping.h"

#include "core/math/decimal.h"
#include "core/math/intersection.h"

#include <algorithm>

namespace motionlab {
namespace {

// How near each kind of thing catches, in pixels.
constexpr double endPull = 13;
constexpr double gridPull = 9;
constexpr double linePull = 7;
constexpr double guidePull = 5;

Vec2 roundedPoint(Vec2 point, double step) {
    return {nearestMultiple(point.x, step), nearestMultiple(point.y, step)};
}

} // namespace

double Snapper::fineStep() const {
    return roundStep(2.2 / scale);
}

Snap Snapper::snap(Vec2 position, std::optional<Vec2> pivot) const {
    const auto pixelsTo = [&](Vec2 point) { return length(point - position) * scale; };
    const auto isMoving = [&](int index) { return std::binary_search(moving.begin(), moving.end(), index); };

    Snap end;
    double endDistance = endPull;
    int nearLine = -1;
    double lineDistance = linePull;
    for (int i = 0; (options.ends || options.lines) && i < std::ssize(lines); ++i) {
        const double distance = pixelsTo(nearestOn(lines[i], position));
        if (distance > endPull || isMoving(i))
            continue;
        if (options.lines && distance < lineDistance) {
            lineDistance = distance;
            nearLine = i;
        }
        for (const Vec2 point : {lines[i].a, lines[i].b}) {
            if (options.ends && pixelsTo(point) < endDistance) {
                endDistance = pixelsTo(point);
                end = {point, Snap::To::End, i};
            }
        }
    }
    if (end.to == Snap::To::End)
        return end;

    const Vec2 corner = options.grid ? roundedPoint(position, gridStep) : position;
    const bool nearCorner = options.grid && pixelsTo(corner) <= gridPull;
    const auto onto = [&](const Line& line) -> std::optional<Vec2> {
        if (nearCorner && meets(intersect(line, {corner, corner}).verdict))
            return corner;
        return decimalPointOn(line, position, guidePull / scale);
    };
    if (const auto point = nearLine >= 0 ? onto(lines[nearLine]) : std::nullopt)
        return {*point, Snap::To::Line, nearLine};

    if (options.lines && partner >= 0 && !isMoving(partner) && lines[partner].a != lines[partner].b) {
        const Line& other = lines[partner];
        std::vector<std::pair<Snap::To, Line>> guides{{Snap::To::InLine, {other.a, other.b, LineKind::Line}}};
        // Close to the pivot, every direction is near the parallel one.
        if (pivot && pixelsTo(*pivot) > 6 * guidePull) {
            const Vec2 ahead = addDecimals(*pivot, addDecimals(other.b, -other.a));
            guides.emplace_back(Snap::To::Parallel, Line{*pivot, ahead, LineKind::Line});
        }
        for (const auto& [to, guide] : guides) {
            const auto point = pixelsTo(nearestOn(guide, position)) <= guidePull ? onto(guide) : std::nullopt;
            // A guide that only passes near a grid point must not make that point hard to reach.
            if (point && (!nearCorner || *point == corner))
                return {*point, to, partner};
        }
    }
    return nearCorner ? Snap{corner, Snap::To::Grid} : Snap{roundedPoint(position, fineStep())};
}

} // namespace motionlab
