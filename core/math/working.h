#pragma once

#include "core/math/intersection.h"

#include <optional>
#include <string>

namespace motionlab {

// The outcome of a range test: 0 <= s <= 1 for a segment, 0 <= s for a ray, always Inside for a line.
enum class Range : std::uint8_t { BeforeStart, AtStart, Inside, AtEnd, PastEnd };

constexpr bool passes(Range range) {
    return range != Range::BeforeStart && range != Range::PastEnd;
}

// Where the two lines would meet if both went on for ever: first.a + s u = second.a + t v.
struct Solution {
    ExactNumber s; // (w x v) / (u x v)
    ExactNumber t; // (w x u) / (u x v)
    Range sRange = Range::Inside;
    Range tRange = Range::Inside;
    ExactVector point;
};

// The steps from two lines to their verdict, with every number exact.
struct Working {
    ExactVector u; // first.b - first.a
    ExactVector v; // second.b - second.a
    ExactVector w; // second.a - first.a
    ExactNumber uCrossV;
    ExactNumber wCrossV;
    ExactNumber wCrossU;
    // Empty when u x v is 0: the lines are parallel, or one has no length.
    std::optional<Solution> solution;
    // Whether all four points lie on one straight line.
    bool collinear = false;
    Intersection result;
};

Working workOut(const Line& first, const Line& second);

// An Intersection whose points are exact.
struct ExactIntersection {
    Verdict verdict = Verdict::None;
    std::optional<ExactPoint> point;
    std::optional<ExactPoint> end;
};

ExactIntersection intersectAsFractions(const Line& first, const Line& second);

} // namespace motionlab
