#pragma once

#include "core/math/vec.h"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace motionlab {

enum class LineKind : std::uint8_t { Segment, Ray, Line };

// The points a + s * (b - a): s in 0..1 for a segment, from 0 up for a ray, any s for a line.
struct Line {
    Vec2 a;
    Vec2 b;
    LineKind kind = LineKind::Segment;
    std::string name;

    bool operator==(const Line&) const = default;
};

using Lines = std::vector<Line>;
// Shared, so that every moment of a timeline can hold the stage's lines without copying them.
using SharedLines = std::shared_ptr<const Lines>;

} // namespace motionlab
