#pragma once

#include "core/math/vec.h"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace motionlab {

enum class LineKind : std::uint8_t { Segment, Ray, Line };

struct LineDetail;
bool isSameDetail(const LineDetail& one, const LineDetail& other);

// The points a + s * (b - a): s in 0..1 for a segment, from 0 up for a ray, any s for a line.
struct Line {
    Vec2 a;
    Vec2 b;
    LineKind kind = LineKind::Segment;
    std::string name;
    // Null for most lines. See line_detail.h.
    std::shared_ptr<const LineDetail> detail;

    bool operator==(const Line& other) const {
        return a == other.a && b == other.b && kind == other.kind && name == other.name &&
               (detail == other.detail || (detail && other.detail && isSameDetail(*detail, *other.detail)));
    }
};

using Lines = std::vector<Line>;
// Shared, so that every moment of a timeline can hold the stage's lines without copying them.
using SharedLines = std::shared_ptr<const Lines>;

} // namespace motionlab
