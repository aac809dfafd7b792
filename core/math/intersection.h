#pragma once

#include "core/math/line.h"

#include <optional>
#include <string_view>

namespace motionlab {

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
// back as its double.
Intersection intersect(const Line& first, const Line& second);

// "cross", "touch" and so on, as tables print them.
std::string_view verdictName(Verdict verdict);

} // namespace motionlab
