#pragma once

#include "core/math/line.h"

#include <algorithm>
#include <limits>

// Quick proofs that lines cannot meet. Rounding to doubles keeps the order, so comparing boxes loses no
// meeting.
namespace motionlab::bounds {

struct Box {
    Vec2 low;
    Vec2 high;
};

inline Box merged(const Box& a, const Box& b) {
    return {{std::min(a.low.x, b.low.x), std::min(a.low.y, b.low.y)},
            {std::max(a.high.x, b.high.x), std::max(a.high.y, b.high.y)}};
}

inline Box around(Vec2 a, Vec2 b) {
    return merged({a, a}, {b, b});
}

// Without end on the sides that a ray or line heads for.
inline Box around(const Line& line) {
    if (line.kind == LineKind::Segment)
        return around(line.a, line.b);
    const auto farEnd = [](double from, double to) {
        return from == to ? from : std::copysign(std::numeric_limits<double>::infinity(), to - from);
    };
    const auto beyond = [&](Vec2 from, Vec2 to) { return Vec2{farEnd(from.x, to.x), farEnd(from.y, to.y)}; };
    return around(line.kind == LineKind::Ray ? line.a : beyond(line.b, line.a), beyond(line.a, line.b));
}

inline bool overlap(const Box& a, const Box& b) {
    // One branch in place of four, which could not be predicted.
    return std::max(std::max(a.low.x - b.high.x, b.low.x - a.high.x),
                    std::max(a.low.y - b.high.y, b.low.y - a.high.y)) <= 0;
}

inline double magnitude(const Box& box) {
    return std::max(std::max(-box.low.x, -box.low.y), std::max(box.high.x, box.high.y));
}

// One line, ready to be held against many segments.
class Probe {
public:
    explicit Probe(const Line& line) : Probe(line.a, line.b, around(line)) {}
    Probe(Vec2 a, Vec2 b, const Box& box)
        : start_(a), direction_(b - a), box_(box), magnitude_(magnitude(around(a, b))) {}

    // False only if the line misses every segment that starts in `starts` and ends in `ends`.
    [[nodiscard]] bool mayMeet(const Box& starts, const Box& ends) const {
        const Box both = merged(starts, ends);
        if (!overlap(box_, both))
            return false;
        const double doubt = doubtUpTo(magnitude(both));
        const auto [leastAtStart, mostAtStart] = sides(starts);
        const auto [leastAtEnd, mostAtEnd] = sides(ends);
        return !(std::min(leastAtStart, leastAtEnd) > doubt || std::max(mostAtStart, mostAtEnd) < -doubt);
    }

    [[nodiscard]] bool mayMeet(Vec2 a, Vec2 b) const {
        const double sideOfA = cross(direction_, a - start_);
        const double sideOfB = cross(direction_, b - start_);
        const double size =
            std::max(std::max(std::abs(a.x), std::abs(a.y)), std::max(std::abs(b.x), std::abs(b.y)));
        if (sideOfA * sideOfB > 0 && std::min(std::abs(sideOfA), std::abs(sideOfB)) > doubtUpTo(size))
            return false;
        return overlap(box_, around(a, b));
    }

private:
    // More than a cross product can be out by; intersection.cpp derives the bound.
    [[nodiscard]] double doubtUpTo(double coordinate) const {
        const double size = std::max(magnitude_, coordinate);
        return 8 * size * size * (16 * 0x1p-53) + 1e-290;
    }

    // The least and greatest cross(direction, point - start) for a point in the box.
    [[nodiscard]] std::pair<double, double> sides(const Box& box) const {
        const Vec2 low = box.low - start_;
        const Vec2 high = box.high - start_;
        const Box terms = around({direction_.x * low.y, direction_.y * low.x},
                                 {direction_.x * high.y, direction_.y * high.x});
        return {terms.low.x - terms.high.y, terms.high.x - terms.low.y};
    }

    Vec2 start_;
    Vec2 direction_;
    Box box_;
    double magnitude_;
};

} // namespace motionlab::bounds
