#pragma once

#include "core/math/line_detail.h"

#include <algorithm>
#include <optional>
#include <string_view>

namespace motionlab {

// The largest coordinate, positive or negative, that tables and the editor accept.
constexpr double maxCoordinate = 1e100;

enum class Verdict : std::uint8_t { Cross, Touch, Overlap, Parallel, None, Undefined };

struct Intersection {
    Verdict verdict = Verdict::None;
    // The common point, or where an overlap starts in the first line's direction, if it has a start.
    std::optional<Vec2> point;
    // Where an overlap ends, if it has an end.
    std::optional<Vec2> end;

    bool operator==(const Intersection&) const = default;
};

namespace detail {

inline double taxicabLength(Vec2 v) {
    return std::abs(v.x) + std::abs(v.y);
}

Intersection intersectAnyLines(const Line& first, const Line& second);

} // namespace detail

// Exact for the numbers as they are written: a coordinate means its fraction, or else the shortest decimal
// that reads back as its double. The points of a touch or an overlap are given ends, unchanged; a crossing is
// right to 1e-12 of the largest magnitude involved.
inline Intersection intersect(const Line& first, const Line& second) {
    // Two segments that clearly cross or miss are settled here, for less than a call would cost.
    if (first.kind != LineKind::Segment || second.kind != LineKind::Segment)
        return detail::intersectAnyLines(first, second);
    const Vec2 u = first.b - first.a;
    const Vec2 v = second.b - second.a;
    const Vec2 w = second.a - first.a;
    const double denominator = cross(u, v);
    const double size = std::abs(denominator);
    // A fraction is from 0 to 1 when twice it, less 1, is from -1 to 1.
    const double farthest =
        std::max(std::abs(2 * cross(w, v) - denominator), std::abs(2 * cross(w, u) - denominator));
    // The errors of four cross products are under 2^-44 of the largest coordinate's square, by the bound in
    // intersection.cpp. In this order, the doubt overflows before anything else does.
    const auto squared = [](Vec2 point) { return Vec2{point.x * point.x, point.y * point.y}; };
    const Vec2 squares = (squared(first.a) + squared(first.b)) + (squared(second.a) + squared(second.b));
    const double doubt = ((squares.x + squares.y) * 64 + 1e-270) * 0x1p-50;
    if (farthest > size) {
        if (std::min(farthest - size, size) > doubt)
            return {};
    } else if (size - farthest > doubt) {
        // At a very shallow angle the point would not be accurate.
        using detail::taxicabLength;
        if ((taxicabLength(u) + taxicabLength(v) + taxicabLength(w)) * taxicabLength(u) * 4e-3 < size &&
            !isAbsent(first) && !isAbsent(second))
            return {Verdict::Cross, first.a + u * (cross(w, v) / denominator)};
    }
    return detail::intersectAnyLines(first, second);
}

// The same verdict with a crossing rounded only once, so that 0.3 does not print as
// 0.30000000000000004. Far slower.
Intersection intersectExactly(const Line& first, const Line& second);

// Whether the lines have a point in common.
constexpr bool meets(Verdict verdict) {
    return verdict == Verdict::Cross || verdict == Verdict::Touch || verdict == Verdict::Overlap;
}

// A ray or line needs two different points, and every line needs its points to exist. A segment whose two are
// the same is a point.
inline bool isUndefined(const Line& line) {
    return (line.kind != LineKind::Segment && isPoint(line)) || isAbsent(line);
}

inline bool isFinite(const Line& line) {
    return std::isfinite(line.a.x) && std::isfinite(line.a.y) && std::isfinite(line.b.x) &&
           std::isfinite(line.b.y);
}

// "cross", "touch" and so on, as tables print them.
std::string_view verdictName(Verdict verdict);

} // namespace motionlab
