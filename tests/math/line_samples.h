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

// Rays or lines of which none meet, in the arrangements that are hard for one method or another.
enum class Spread : std::uint8_t { Fan, Sunburst, Pinwheel, ParallelRays, ParallelLines };

inline Lines endlessApart(Random& random, Spread spread, int count) {
    Lines lines;
    for (int i = 0; i < count; ++i) {
        const double angle = 2 * std::numbers::pi * i / count;
        const Vec2 out{std::cos(angle), std::sin(angle)};
        const Vec2 start = out * (spread == Spread::Sunburst ? random.between(100, 1000) : 1000);
        const Vec2 along{1.0 * i, 0};
        lines.push_back(spread == Spread::Fan
                            ? Line{along, along + Vec2{i - count / 2.0, 1000}, LineKind::Ray}
                        : spread == Spread::Sunburst ? Line{start, start * 2, LineKind::Ray}
                        : spread == Spread::Pinwheel
                            ? Line{start, start + perpendicular(out) * 100 + out, LineKind::Ray}
                            : Line{along, along + Vec2{3, 7},
                                   spread == Spread::ParallelRays ? LineKind::Ray : LineKind::Line});
    }
    for (int i = count - 1; i > 0; --i)
        std::swap(lines[i], lines[random.below(i + 1)]);
    return lines;
}

inline std::string spelt(const Line& line) {
    return shortestDecimal(line.a.x) + ',' + shortestDecimal(line.a.y) + ',' + shortestDecimal(line.b.x) +
           ',' + shortestDecimal(line.b.y) + " kind " + std::to_string(static_cast<int>(line.kind)) + ' ';
}

} // namespace motionlab::test
