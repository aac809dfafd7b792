#pragma once

#include "core/math/line.h"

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

// Exact for the numbers as they are written: a coordinate means the shortest decimal that reads
// back as its double. The points of a touch or an overlap are given ends, unchanged; a crossing is
// right to 1e-12 of the largest magnitude involved.
Intersection intersect(const Line& first, const Line& second);

// The same verdict with a crossing rounded only once, so that 0.3 does not print as
// 0.30000000000000004. Far slower.
Intersection intersectExactly(const Line& first, const Line& second);

// Whether the lines have a point in common.
constexpr bool meets(Verdict verdict) {
    return verdict == Verdict::Cross || verdict == Verdict::Touch || verdict == Verdict::Overlap;
}

// A ray or line needs two different points. A segment without them is a point.
constexpr bool isUndefined(const Line& line) {
    return line.kind != LineKind::Segment && line.a == line.b;
}

inline bool isFinite(const Line& line) {
    return std::isfinite(line.a.x) && std::isfinite(line.a.y) && std::isfinite(line.b.x) &&
           std::isfinite(line.b.y);
}

// "cross", "touch" and so on, as tables print them.
std::string_view verdictName(Verdict verdict);

} // namespace motionlab
