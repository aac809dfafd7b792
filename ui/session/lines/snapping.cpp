#include "ui/session/lines/snapping.h"

#include "core/math/construction.h"
#include "core/math/decimal.h"
#include "core/math/figure_edits.h"
#include "core/math/intersection.h"
#include "core/math/working.h"

#include <algorithm>

namespace motionlab {
namespace {

// How near each kind of thing catches, in pixels.
constexpr double endPull = 13;
constexpr double gridPull = 9;
constexpr double linePull = 7;
constexpr double guidePull = 5;
// In a denser crowd nobody can aim at one crossing.
constexpr std::size_t mostLinesCrossed = 12;

Vec2 roundedPoint(Vec2 point, double step) {
    return {nearestMultiple(point.x, step), nearestMultiple(point.y, step)};
}

} // namespace

double Snapper::fineStep() const {
    return roundStep(2.2 / scale);
}

std::optional<Snap> Snapper::toPoint(Vec2 position, std::span<const int> near) const {
    std::optional<Snap> best;
    double least = 0;
    const auto offer = [&](Vec2 point, Snap::To to, int line, int other, const auto& exactly) {
        const double distance = length(point - position) * scale;
        if (distance < endPull && (!best || to > best->to || (to == best->to && distance < least))) {
            best = {exactly(), to, line, other};
            least = distance;
        }
    };
    for (const int index : near) {
        const Line& line = lines[index];
        for (const int end : {0, 1}) {
            if (!options.ties || isVisibleEnd(line, end))
                offer(endOf(line, end), Snap::To::End, index, end, [&] { return exactEnd(line, end); });
        }
        if (options.ties && line.kind == LineKind::Segment)
            offer((line.a + line.b) / 2, Snap::To::Midpoint, index, -1, [&] {
                return placeOf({Tie::Kind::Midpoint, index}, lines).point;
            });
        for (const int other :
             near.first(options.ties && near.size() <= mostLinesCrossed ? near.size() : 0)) {
            const Intersection meeting = other > index ? intersect(line, lines[other]) : Intersection();
            if (meeting.verdict == Verdict::Cross && meeting.point)
                offer(*meeting.point, Snap::To::Crossing, index, other,
                      [&] { return intersectAsFractions(line, lines[other]).point.value_or(ExactPoint()); });
        }
    }
    return best;
}

Snap Snapper::snap(Vec2 position, std::optional<Vec2> pivot) const {
    const auto pixelsTo = [&](Vec2 point) { return length(point - position) * scale; };
    const auto isMoving = [&](int index) { return std::binary_search(moving.begin(), moving.end(), index); };

    std::vector<int> near;
    int nearLine = -1;
    double lineDistance = linePull;
    for (int i = 0; (options.ends || options.lines) && i < std::ssize(lines); ++i) {
        const double distance = pixelsTo(nearestOn(lines[i], position));
        if (distance > endPull || isMoving(i) || isAbsent(lines[i]))
            continue;
        near.push_back(i);
        if (options.lines && distance < lineDistance && !isPoint(lines[i])) {
            lineDistance = distance;
            nearLine = i;
        }
    }
    if (const std::optional<Snap> point = options.ends ? toPoint(position, near) : std::nullopt)
        return *point;

    const Vec2 corner = options.grid ? roundedPoint(position, gridStep) : position;
    const bool nearCorner = options.grid && pixelsTo(corner) <= gridPull;
    const auto onto = [&](const Line& line) -> std::optional<Vec2> {
        if (nearCorner && meets(intersect(line, {corner, corner}).verdict))
            return corner;
        return decimalPointOn(line, position, guidePull / scale);
    };
    if (const auto point = nearLine >= 0 ? onto(lines[nearLine]) : std::nullopt)
        return {ExactPoint::of(*point), Snap::To::Line, nearLine};
    if (options.ties && nearLine >= 0) {
        Tie on{Tie::Kind::On, nearLine};
        on.along = alongFor(on, lines, ExactPoint::of(position), fineStep());
        return {placeOf(on, lines).point, Snap::To::Line, nearLine};
    }

    if (options.lines && partner >= 0 && !isMoving(partner) && !isUndefined(lines[partner]) &&
        !isPoint(lines[partner]) && !hasFractions(lines[partner])) {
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
                return {ExactPoint::of(*point), to, partner};
        }
    }
    return nearCorner ? Snap{ExactPoint::of(corner), Snap::To::Grid}
                      : Snap{ExactPoint::of(roundedPoint(position, fineStep()))};
}

void attach(Lines& lines, EndOf end, const Snap& snap) {
    movePoint(lines, end, snap.point, 0);
    Tie tie{snap.to == Snap::To::Crossing   ? Tie::Kind::Crossing
            : snap.to == Snap::To::Midpoint ? Tie::Kind::Midpoint
                                            : Tie::Kind::On,
            snap.line, snap.other};
    if (snap.to == Snap::To::Line)
        tie.along = alongFor(tie, lines, snap.point, 0);
    if (snap.to == Snap::To::End)
        joinPoints(lines, end, {snap.line, snap.other});
    else if (snap.to >= Snap::To::Line)
        tiePoint(lines, end, tie);
}

} // namespace motionlab
