#pragma once

#include "core/math/line.h"
#include "core/math/random.h"
#include "core/text/numbers.h"

namespace motionlab::test {

inline LineKind randomKind(Random& random) {
    const int pick = random.below(4);
    return pick == 0 ? LineKind::Line : pick == 1 ? LineKind::Ray : LineKind::Segment;
}

inline Vec2 randomPoint(Random& random, double size) {
    return {random.between(0, size), random.between(0, size)};
}

// Ends on so few points, a tenth apart, that lines often touch, overlap or have no length.
inline Line latticeLine(Random& random, int points, int offset = 0) {
    const auto coordinate = [&] { return (offset + random.below(points)) / 10.0; };
    return {{coordinate(), coordinate()}, {coordinate(), coordinate()}, randomKind(random)};
}

// At the same density whatever the count, so that each meets about one other.
inline Lines shortSegments(Random& random, int count) {
    Lines lines;
    for (int i = 0; i < count; ++i) {
        const Vec2 start = randomPoint(random, 10 * std::sqrt(count));
        lines.push_back({start, start + randomPoint(random, 30) - Vec2{15, 15}});
    }
    return lines;
}

inline std::string spelt(const Line& line) {
    return shortestDecimal(line.a.x) + ',' + shortestDecimal(line.a.y) + ',' + shortestDecimal(line.b.x) +
           ',' + shortestDecimal(line.b.y) + " kind " + std::to_string(static_cast<int>(line.kind)) + ' ';
}

} // namespace motionlab::test
